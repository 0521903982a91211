<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi">
<context>
    <name>AnnotatePage</name>
    <message>
        <source>No documents yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a file, or drop files or paste text onto this window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This word has no tag yet. Tag it, or skip the document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some words first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is doubtful in this document.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Hold out a fifth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5 folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A test file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How good is it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick some models and press Evaluate. Each is scored on done documents that it has not seen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm some documents on the Annotate page, and then come back to score the models.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A labelled file to score on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt the best: {model}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adopt {model}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Confusion</name>
    <message>
        <source>Confusions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows are the right labels and columns the suggested ones. Click a cell for its examples.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Curve</name>
    <message>
        <source>Draw the curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains on ever more of the done documents, to show whether more labelling will pay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last doubling of the documents changed F1 by {gain:+.1f}. More labelling should pay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last doubling of the documents changed F1 by {gain:+.1f}. Fixing mistakes may pay more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Disputes</name>
    <message>
        <source>Take this</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No disagreements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where two annotators label a document differently, their versions appear here side by side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>settled earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s) left in this document. Choose a side for the outlined one.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DocumentActions</name>
    <message>
        <source>Remove the flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark as not done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the document that it repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude from training and export</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n document(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A note on this document:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n document(s). Undo takes that back.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DocumentList</name>
    <message>
        <source>Which document comes next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which documents to list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No document matches these filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These were confirmed before a label was added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{done:,} of {total:,} done</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n to look at again</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most useful first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Document text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong inside Spanloom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your work is safe: each edit was stored as you made it, and you can carry on. If you report this, please include the details below. They are also in {log}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also the documents that are not done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As imported, or the usual one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add feature columns, with their template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the XPOS column instead of UPOS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share for a test file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed of the split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} exists already. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Finished</name>
    <message>
        <source>Go on with the queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the skipped ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a second look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import more…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) still waiting in the queue.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last one in this list</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) done. Click one in the list to change it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>HandOutDialog</name>
    <message>
        <source>Names, separated by commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents for each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share that goes to all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand out batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement is measured on the documents that go to all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose files or a folder: tables, text, other tools’ exports, or projects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work in project files is merged into this project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ImportOptions</name>
    <message>
        <source>Recognise it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each paragraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions to check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not labelled yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done, with nothing to mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>UTF-16 units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You, or whoever the file names</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type another name, or none to leave a label out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One document is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offsets count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels come in as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows with no spans are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyField</name>
    <message>
        <source>Press a key</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>A label&apos;s key is one letter, digit or sign, such as 1 or Q.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backspace cannot be used: Vietnamese input methods send it while you type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A key for the whole window needs Ctrl or Alt, or is one of F1 to F12.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} is already used for “{command}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{key} is already the key of the label “{label}”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press the new key for “{command}”, or Esc to keep the old one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a command to change its key. Labels get their keys in the Labels dialog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LabelBar</name>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the first label…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LabelBox</name>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LabelPicker</name>
    <message>
        <source>Type a label&apos;s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matching labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New label “{name}”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LabelsDialog</name>
    <message>
        <source>Type a new label, then press Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples: {examples}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “{name}” with its rules and its spans ({count:,})? Undo brings them back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Learned</name>
    <message>
        <source>Nothing to show yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Spanloom projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore from a backup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is still running: {job}. Stop it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup is restored.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Matrix</name>
    <message>
        <source>(none)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste documents…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRF++ template…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand out batches…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore from a backup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Spanloom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo: {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project is sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spanloom {version}

Highlight spans in text while a CRF learns from you.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>(end)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(start)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--marginals is for column files. Add --format crfpp, or leave it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-c and -f belong to a template. Give one with --template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-c must be above 0, as in crf_learn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A CoNLL-U line has a number, a word and eight more columns, with tabs between them. Correct this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quoted cell is not closed properly ({reason}). Write a quote inside a cell twice, or save the table again from a spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row must be a JSON object with a “text”. Correct it, or choose another --format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A segmentation project marks only words. For labels, create a project for spans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A span has no label. Give it one, or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tag has no word before it. Remove it, or put it after its word.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept every suggestion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept the suggestion; when segmenting, split or join</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept {count} suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the label {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After an emoji or a rare character, the offsets could count code points (giving {one}) or UTF-16 units (giving {other}). Say which with --offsets code-points or --offsets utf-16.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After one tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After two tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An annotator needs a name. Type one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotators disagree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotators’ versions taken in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area in m²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between the text and the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bracketed names read as their separate words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CLUENER</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRF that learns from each document as you confirm it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRF++ can only run a model that was trained with a template. Train with one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRF++ columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRF++ text model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRF++&apos;s text model cannot hold a space in a template line. Remove it and retrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRFsuite always weighs pairs of tags. Add a line B to the template, or use crf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV or TSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write {path}: {reason}. Check that its folder exists, may be written to and has room, and that no other program has the file open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells cut short at Excel’s limit of 32,767 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells given a leading &apos; so that a spreadsheet will not run them as formulas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the label {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the note on {which}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a label by typing its name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear occurrences ({count})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CoNLL-U</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Column {column} does not exist. Before the tag, the data&apos;s last column is {last}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns left out, since a comment cannot hold them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commonest transitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commonest words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm and open the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm document {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirmed before a label was added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the label {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the span “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete {which}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discontinuous spans split into their parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss a likely mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disputed documents left out; settle them on the Review page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disputed documents written with only the spans that all annotators share</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document {id} is not in the project. It may have been deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents added: {count:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents confirmed before a label was added, which may lack its spans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents left unfinished, since they have unconfirmed suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents missing from token_tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents read as counting code points, though UTF-16 units would fit too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents that were already there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents where brackets that look like marks were made full-width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents where the annotator’s own work was kept over the file’s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents whose accents were composed, as their offsets require</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents whose line breaks became spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents whose offsets were converted from UTF-16 units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents whose spacing and line breaks are not kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents whose state does not follow from their annotations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents whose tabs became spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents whose text has been altered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents with a span outside the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents with a token cut short, since CRF++ reads no longer lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents with no text left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents with overlapping spans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents written without the extra columns of their tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents written without their other columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents written without their suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents written without their tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents: {count:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every new document has been handed out. Import more first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact or near repeats, kept and marked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude {which}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files of other kinds passed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files padded with _ because only some documents have extra columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files whose lemmas, features and dependencies were left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files whose longest field was taken for the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files whose text columns were chosen by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files with no B- or I- tags, where each tagged token became a span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files with no span, on which CRF++ cannot train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find other occurrences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First-order hidden Markov model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix a likely mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix a suggestion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix as proposed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag or unflag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag {which}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For: {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each annotator a name of their own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --test or --folds, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Has a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported as a suggestion of {label}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include {which}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inline B-/I- tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpolation weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read ({reason}). Check its name, and that it is whole and yours to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a password, or is damaged or oddly packed. Unpack it and import the folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no file to read. Those end in: {suffixes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It unpacks to more than {limit} GB. Unpack it, or save it as CSV, and import that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its text, {name}, is missing. Put the two files in one folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Lines (doccano, Prodigy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the word to the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Known words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label Studio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label occurrences as {label} ({count})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label the ticked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label “{text}” as {label}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled {label}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels left out, since they were deleted here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels renamed to suit the format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels that are not spans, kept as a column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Likely mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines above the header left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest word from the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest word from the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum-entropy Markov model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mended</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge the label {source} into {target}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Money in đồng</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More for this document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most frequent tag, then learned corrections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most probable pairs of words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most probable words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the span&apos;s end left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the span&apos;s end right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the span&apos;s start left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the span&apos;s start right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving and selecting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearly repeats document {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next doubtful place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next in the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next span or suggestion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No close runner-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No document has been finished by two annotators. Hand out batches that overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not suggested, but {chance} likely to be {label}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of them, done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of them, given new labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One line down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One line up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One token left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One token right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a segmentation project has new words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one B line is supported. Remove this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlapping spans left out, keeping the longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Precision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous doubtful place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous in the list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous span or suggestion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall of known words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recall of unseen words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records are written as .xlsx, .csv or .jsonl. Give {name} one of these endings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records: a row for each document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions with no label left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject every suggestion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject the suggestion or delete the span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject {count} suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected rows whose spans were left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Relations, events, attributes and notes left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the label {old} to {new}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reopen document {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder the labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated header rows left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeated spans kept once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeats document {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize the span “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results that are not spans, such as choices and relations, left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row {row} is out of reach. Rows run from -8 to 8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows where half an emoji was replaced by �</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows whose state is not one of Spanloom’s, kept as a column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows whose token is a space left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows with no spans that came in as new (--empty done makes them done)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules on the done documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules, in the order they apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runner-up: “{text}” as {label}, {chance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to write with --format. Choose one of: {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which label the words have, with --label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say why it is suggested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second-order hidden Markov model (TnT)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a character to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a character to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a token to the left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a token to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the whole text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sentences tagged only in the column that was not chosen, UPOS or XPOS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequences whose tags were mended, such as an I- that opens a span</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle document {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shared spans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sheets without the text columns passed over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip document {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Span F1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spanloom model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spans cannot be placed in joined columns. Name the one --text-column they are in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spans trimmed of the whitespace at their edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spans with no text left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spoiled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strongest features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strongest transitions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested as {label}, with no measure of confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested as {label}, {chance} sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch Baum-Welch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tagging, s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the first version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the second version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template, line {line}: {cause}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That model is no longer kept. Choose a later one, or retrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON is nested more than {limit} levels deep. Flatten it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk that holds {path} is full or cannot be reached. Free some space or reconnect it, then try again. All earlier work is safe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends in the middle of its list. Export or copy it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is damaged: {detail}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format “{name}” cannot be used here. Choose one of: {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key {key} belongs to {name}. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels are not in CLUENER’s shape, {shape}. Correct them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model {name} cannot use a template. Choose crf or crfsuite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of columns is {found} here and {expected} at the top of the file. Write _ for a space in a token and for an empty cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The offset {value} is not a whole number. Correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern “{name}” is not a regular expression: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern “{name}” of the label {label} ran too long and was stopped. Edit it under Rules: the usual cause is a repeat inside a repeat, such as (a+)+.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pattern “{name}” repeats too many times. Use + or a smaller count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset {name} needs the language {language} and the task spans.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The process that makes suggestions keeps stopping, perhaps for lack of memory. Your work is safe, and you can go on labelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project was changed in a way that clashes with this import. Import the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The project&apos;s dictionaries and patterns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same CRF, fitted exactly by CRFsuite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The span {start}–{end} ({label}) is outside its text, which runs from 0 to {length}, or ends before it starts. Correct its offsets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The span {start}–{end} lies outside document {id}, whose length is {length}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The span {start}–{end} should read {quote}, but the text there is {found}. Export the file again, or correct the offsets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stored model is damaged. Retrain to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table {name} refers to rows that are missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tag alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tag {tag} is not in the BIO, BIOES, BILOU or BMES scheme. Correct it, or use a pos project, which takes any tags as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template is written to {name}. Give the data another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The template reads column {column}, which “{text}” does not have for every token. Use a column file that has it, or change the template.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test share is {share}. Give one between 0 and 1, such as 0.2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text holds half a character ({character}), which cannot be stored. Remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is a list or an object, not a string. Name another --text-column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is too long: a document may have {limit:,} characters. Split it into smaller ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work stopped before it was finished, perhaps for lack of memory. Nothing was changed. Close other programs and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no words to match yet. Confirm a document, or import a word list.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is a label {name} already. Choose another name, or merge the two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no U line. Add one, such as U00:%x[0,0].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no encoding “{name}”. Try one of: {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no label “{name}”. Add it first, or choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model “{name}” for the task {task}. Choose one of: {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preset “{name}”. Choose one of: {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no project at {path}. Check the name, or create one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tag scheme “{name}”. Choose one of: {choices}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to export yet. Confirm some documents, or export unfinished ones too (--all).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to learn from yet. Label and confirm a document, or import labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to learn from, as annotators disagree on every done document ({count}). Settle them on the Review page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is too little to compare. Label and confirm more documents first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is more than a workbook can hold. Write a .csv file instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a brat entry, such as “T1⇥LOC 8 14⇥Quận 7”. Correct or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a regular expression: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a text file. Save it as UTF-8 text, or name its --encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a workbook that can be read ({reason}). Save it again, with no password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON ({reason}). Correct or remove the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not {encoding} text. Save the file as UTF-8, or name its --encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model gives no probability for each token here. Leave out --marginals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model needs about {needed} GB of memory for these labels and documents, and {free} GB is free. Choose a lighter model such as hmm, merge rare labels, or close other programs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model was saved by a newer Spanloom. Upgrade to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This needs {count} or more different done documents. Confirm some more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has no model and no rules yet. Label some documents and train one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project has no rules. Add a word list or a pattern under Rules first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This regular expression ran too long and was stopped. Make it simpler.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has {found} cells and the header has {expected}. Put quotes around cells that hold the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This task has no “data”. Export from Label Studio as JSON, or choose another --format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This word has no tag yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick or untick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training, s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trigrams of tagged characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished documents that this format cannot tell from done ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unflag {which}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpaired marks kept as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vietnamese address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vietnamese phone number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vietnamese real-estate ads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which column holds the text? Name it with --text-column: {names}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words between spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words with several tags</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words written with _ for a space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrote {path}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YEDDA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rule that matches at “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after it, {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>area_m2 is of a part or of the floors: “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before it, {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>brat standoff</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>document {id}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how common the label is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how “{text}” begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how “{text}” ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dictionary&apos;s word at “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the edge of the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the form of “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the next word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rule “{name}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the template feature {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the word before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the word that opens its clause or line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the word two after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the word two before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>word/tag (People’s Daily)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>words used like “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{column} conflicts with “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{column} is computed from “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{column} is vague: “{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file}, line {line}: {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file}: There is no document in it. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{file}: {problem}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{item} is not of the form word/tag. Give it a tag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{model} by label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} cannot be merged with itself. Choose another label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} exists already. Open it, or choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} holds no labels to score against. Choose a labelled file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} holds no words. Write one on each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a folder. Give the name of a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a project for the task {task}, which this one is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is a project’s name, and would be overwritten. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is already in use. Give the name of a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is being read, and would be overwritten. Choose another output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is damaged. Restore a backup, with Restore in the window or `spanloom restore`.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is from an older Spanloom. Open it once, to bring it up to date.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is locked by another program. Close that program or let it finish, then try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not a Spanloom model, or it is damaged. Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is not a Spanloom project. Choose a .spanloom file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} is this very project. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} or its folder is read-only. Copy the project to a folder that you can write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{path} was made by a newer Spanloom. Update Spanloom to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} ends in “{value}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} has the shape “{value}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} is outside the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} is tagged {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{place} is “{value}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{span} is not a span. Write it as [start, end, label].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: {count:,}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{what}: {count:,} ({places})</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{colour}” is not a colour. Write one like #3b82f6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” cannot name a label. Give it 1 to {most} characters, on one line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{step}” stays as it is: an import, a command or another window has built on it since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” has a macro that is not of the form %x[row,column].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is a B line with a macro, which is not supported. Use a bare B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a condition. Write one like {example}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not clearly a price or a rent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” must begin with U, B or #.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” names no period, and is taken as monthly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” was given its present prefix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{word}” is {tag} about {percent}% of the time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Mistakes</name>
    <message>
        <source>Keep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the labels that are probably wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models that never saw a document read it again, and the same words are compared across the project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look for mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every kind of mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong edges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing spans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Needless spans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No likely mistakes are left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look again when you have labelled more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The same words are labelled as proposed in %n other place(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Proposed by a model that never saw this document.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ModelPage</name>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What it learned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earlier models and settings</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NewProjectDialog</name>
    <message>
        <source>My project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persian</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>English</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label spans, such as names or prices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split text into words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tag each word&apos;s part of speech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names, separated by commas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language of the texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Task</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Create</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the project a name, with none of \ / : * ? &quot; &lt; &gt; |</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splitting text into words needs no labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preset brings {labels}, with rules that find them before any training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can change labels at any time, and a labelled file brings its own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PasteDialog</name>
    <message>
        <source>Pasted text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of the text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each paragraph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One document is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PathField</name>
    <message>
        <source>Browse…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learn from each document as I confirm it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your work is recorded under this name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live learning</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordRows</name>
    <message>
        <source>Price, ₫</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to, ₫</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Per m², ₫</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rent a month, ₫</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area, m²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suggested</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Filter by text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which documents to list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No records yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import documents and add labels. Each document becomes a row here, with a column for each label.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{shown:,} of {total:,} rows. Click a cell to see its span and fix it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore from a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One is made every ten minutes while you work on a project.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No backups yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” goes back to how it was at that time. What it holds now is kept as another backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Likely mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New word list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New context rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a word list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw away your changes to the rules?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Throw them away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry on each line. Case makes no difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A regular expression. Begin it with (?i) to ignore case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a word cannot have this tag, a condition on each line: -1=DET, or 0=&quot;can&quot; +1=VERB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a label first, under Project, Labels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches in a sample: {count:,}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of {made:,} in done documents, {exact:.0%} are exactly a span of this label, and {near:.0%} touch one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SearchPage</name>
    <message>
        <source>Find words, with or without accents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match accents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlabelled only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which documents to list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label the ticked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear their labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type some words, or choose a label to list its spans. Tick occurrences to label them all at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try fewer words, or fewer filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This search cannot be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first {found:,}, {ticked:,} ticked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{found:,} found, {ticked:,} ticked</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Labelled %n occurrence(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared %n span(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Undone: {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redone: {what}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Trained on %n document(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More for this document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Document {number}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm and next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click between two characters, or press {accept} there, to split or join.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a word and type its tag. {split} splits it, {join} joins the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{accept} accepts, {remove} rejects, a label&apos;s key changes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you select becomes {label}. {deselect} stops that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an edge to move it. {remove} deletes, {occurrences} finds the same words.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press a label&apos;s key, or type its name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dashed spans are suggestions. {next_mark} steps through them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag over words, or select them with Shift and the arrows.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Spans of this document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n span(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n suggested</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No guideline yet. Write one in the Labels dialog.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examples: {examples}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guideline and imported columns</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StoredModels</name>
    <message>
        <source>Go back to this model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let hmm-bigram learn from unlabelled text too (Baum-Welch)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CRF++ template…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each Retrain adds a model here, and the last five are kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in use</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Team</name>
    <message>
        <source>Hand out batches…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge batches back…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work as a team, with no server</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each annotator gets a project file. Import the files when they come back, and their agreement appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring agreement</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TemplateDialog</name>
    <message>
        <source>CRF++ template</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A higher cost fits the training data more closely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features seen fewer times than this are left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a template, crf and crfsuite use its features and no others. Leave it empty for the built-in ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextMenu</name>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join to the next word</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a label…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find other occurrences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept every suggestion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject every suggestion</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TextView</name>
    <message>
        <source>Text with its spans</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train the chosen model afresh on every done document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count} done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{percent}% of suggestions right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On recent documents, each scored before the model learned from it:
suggested {suggested}, right {right}, missed {missed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>starting the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no suggestions yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm a few documents, and the model will learn from them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suggestions by {model}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>New project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from your own texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or drop its file on this window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vietnamese real-estate ads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property type, address, area, price and phone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese sentences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>People, places and organisations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highlight what matters. It learns from every document you confirm.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
