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
    <file preprocess="xml-stripblanks">check/ms-report-panel.ui</file>
    <file preprocess="xml-stripblanks">check/ms-square-picker.ui</file>
    <file preprocess="xml-stripblanks">check/ms-verdict-banner.ui</file>
    <file preprocess="xml-stripblanks">export/ms-export-dialog.ui</file>
    <file preprocess="xml-stripblanks">grid/ms-legend.ui</file>
    <file preprocess="xml-stripblanks">grid/ms-locator.ui</file>
    <file preprocess="xml-stripblanks">grid/ms-square-view.ui</file>
    <file preprocess="xml-stripblanks">puzzle/ms-numbers-group.ui</file>
    <file preprocess="xml-stripblanks">puzzle/ms-puzzle-page.ui</file>
    <file preprocess="xml-stripblanks">puzzle/ms-puzzle-panel.ui</file>
    <file preprocess="xml-stripblanks">widgets/ms-menus.ui</file>
    <file preprocess="xml-stripblanks">widgets/ms-property-list.ui</file>
    <file preprocess="xml-stripblanks">widgets/ms-task-bar.ui</file>
    <file preprocess="xml-stripblanks">window/ms-help-window.ui</file>
    <file preprocess="xml-stripblanks">window/ms-shortcuts.ui</file>
    <file preprocess="xml-stripblanks">window/ms-window.ui</file>
    <file preprocess="xml-stripblanks">worksheet/ms-sheet-form.ui</file>
    <file preprocess="xml-stripblanks">worksheet/ms-sheet-preview.ui</file>
    <file preprocess="xml-stripblanks">worksheet/ms-worksheet-dialog.ui</file>
    <file alias="icons/scalable/apps/magic-square.svg">icons/app.svg</file>
  </gresource>
</gresources>
