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
    <file preprocess="xml-stripblanks">helpers/ms-menus.ui</file>
    <file preprocess="xml-stripblanks">page/ms-legend.ui</file>
    <file preprocess="xml-stripblanks">page/ms-locator.ui</file>
    <file preprocess="xml-stripblanks">page/ms-square-view.ui</file>
    <file preprocess="xml-stripblanks">puzzle/ms-numbers-group.ui</file>
    <file preprocess="xml-stripblanks">puzzle/ms-puzzle-page.ui</file>
    <file preprocess="xml-stripblanks">widgets/ms-property-list.ui</file>
    <file preprocess="xml-stripblanks">widgets/ms-task-bar.ui</file>
    <file preprocess="xml-stripblanks">window/ms-help-window.ui</file>
    <file preprocess="xml-stripblanks">window/ms-shortcuts.ui</file>
    <file preprocess="xml-stripblanks">window/ms-window.ui</file>
    <file preprocess="xml-stripblanks">worksheet/ms-recent-sheets.ui</file>
    <file preprocess="xml-stripblanks">worksheet/ms-sheet-form.ui</file>
    <file preprocess="xml-stripblanks">worksheet/ms-sheet-preview.ui</file>
    <file preprocess="xml-stripblanks">worksheet/ms-worksheet-dialog.ui</file>
    <file alias="icons/scalable/apps/magic-square.svg">icons/app.svg</file>
  </gresource>
  <!-- The icons that GTK does not carry itself. A theme that has one goes first. -->
  <gresource prefix="/magic-square">
    <file alias="icons/scalable/actions/application-x-addon-symbolic.svg">icons/actions/application-x-addon-symbolic.svg</file>
    <file alias="icons/scalable/actions/document-edit-symbolic.svg">icons/actions/document-edit-symbolic.svg</file>
    <file alias="icons/scalable/actions/edit-redo-symbolic.svg">icons/actions/edit-redo-symbolic.svg</file>
    <file alias="icons/scalable/actions/edit-undo-symbolic.svg">icons/actions/edit-undo-symbolic.svg</file>
    <file alias="icons/scalable/actions/emblem-ok-symbolic.svg">icons/actions/emblem-ok-symbolic.svg</file>
    <file alias="icons/scalable/actions/media-seek-backward-symbolic.svg">icons/actions/media-seek-backward-symbolic.svg</file>
    <file alias="icons/scalable/actions/media-seek-forward-symbolic.svg">icons/actions/media-seek-forward-symbolic.svg</file>
    <file alias="icons/scalable/actions/media-skip-backward-symbolic.svg">icons/actions/media-skip-backward-symbolic.svg</file>
    <file alias="icons/scalable/actions/media-skip-forward-symbolic.svg">icons/actions/media-skip-forward-symbolic.svg</file>
    <file alias="icons/scalable/actions/process-stop-symbolic.svg">icons/actions/process-stop-symbolic.svg</file>
    <file alias="icons/scalable/actions/sidebar-show-right-symbolic.svg">icons/actions/sidebar-show-right-symbolic.svg</file>
    <file alias="icons/scalable/actions/sidebar-show-symbolic.svg">icons/actions/sidebar-show-symbolic.svg</file>
    <file alias="icons/scalable/actions/view-grid-symbolic.svg">icons/actions/view-grid-symbolic.svg</file>
    <file alias="icons/scalable/actions/zoom-fit-best-symbolic.svg">icons/actions/zoom-fit-best-symbolic.svg</file>
    <file alias="icons/scalable/actions/zoom-in-symbolic.svg">icons/actions/zoom-in-symbolic.svg</file>
    <file alias="icons/scalable/actions/zoom-out-symbolic.svg">icons/actions/zoom-out-symbolic.svg</file>
  </gresource>
</gresources>
