<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/magic-square">
    <file>style.css</file>
    <file preprocess="xml-stripblanks">build/ms-build-page.ui</file>
    <file preprocess="xml-stripblanks">build/ms-playback-bar.ui</file>
    <file preprocess="xml-stripblanks">build/ms-recipe-panel.ui</file>
    <file preprocess="xml-stripblanks">check/ms-check-page.ui</file>
    <file preprocess="xml-stripblanks">check/ms-complete-button.ui</file>
    <file preprocess="xml-stripblanks">check/ms-new-form.ui</file>
    <file preprocess="xml-stripblanks">check/ms-origin-list.ui</file>
    <file preprocess="xml-stripblanks">check/ms-report-panel.ui</file>
    <file preprocess="xml-stripblanks">check/ms-verdict-banner.ui</file>
    <file preprocess="xml-stripblanks">ms-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">ms-help-window.ui</file>
    <file preprocess="xml-stripblanks">ms-shortcuts.ui</file>
    <file preprocess="xml-stripblanks">ms-window.ui</file>
    <file preprocess="xml-stripblanks">parts/ms-menus.ui</file>
    <file preprocess="xml-stripblanks">parts/ms-property-list.ui</file>
    <file preprocess="xml-stripblanks">parts/ms-task-bar.ui</file>
    <file preprocess="xml-stripblanks">puzzle/ms-numbers-group.ui</file>
    <file preprocess="xml-stripblanks">puzzle/ms-puzzle-page.ui</file>
    <file preprocess="xml-stripblanks">puzzle/ms-puzzle-panel.ui</file>
    <file preprocess="xml-stripblanks">view/ms-legend.ui</file>
    <file preprocess="xml-stripblanks">view/ms-locator.ui</file>
    <file preprocess="xml-stripblanks">view/ms-square-view.ui</file>
    <file preprocess="xml-stripblanks">worksheet/ms-sheet-form.ui</file>
    <file preprocess="xml-stripblanks">worksheet/ms-sheet-preview.ui</file>
    <file preprocess="xml-stripblanks">ms-worksheet-dialog.ui</file>
    <file alias="icons/scalable/apps/magic-square.svg">icons/app.svg</file>
  </gresource>
</gresources>
