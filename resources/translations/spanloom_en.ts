<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Disputes</name>
    <message numerus="yes">
        <source>%n difference(s) left in this document. Choose a side for the outlined one.</source>
        <translation>
            <numerusform>%n difference left in this document. Choose a side for the outlined one.</numerusform>
            <numerusform>%n differences left in this document. Choose a side for the outlined one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DocumentActions</name>
    <message numerus="yes">
        <source>Delete %n document(s)</source>
        <translation>
            <numerusform>Delete %n document</numerusform>
            <numerusform>Delete %n documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n document(s). Undo takes that back.</source>
        <translation>
            <numerusform>Deleted %n document. Undo takes that back.</numerusform>
            <numerusform>Deleted %n documents. Undo takes that back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DocumentList</name>
    <message numerus="yes">
        <source>%n to look at again</source>
        <translation>
            <numerusform>%n to look at again</numerusform>
            <numerusform>%n to look at again</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Finished</name>
    <message numerus="yes">
        <source>%n document(s) still waiting in the queue.</source>
        <translation>
            <numerusform>%n document still waiting in the queue.</numerusform>
            <numerusform>%n documents still waiting in the queue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) done. Click one in the list to change it.</source>
        <translation>
            <numerusform>%n document done. Click one in the list to change it.</numerusform>
            <numerusform>%n documents done. Click one in the list to change it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Mistakes</name>
    <message numerus="yes">
        <source>The same words are labelled as proposed in %n other place(s).</source>
        <translation>
            <numerusform>The same words are labelled as proposed in %n other place.</numerusform>
            <numerusform>The same words are labelled as proposed in %n other places.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchPage</name>
    <message numerus="yes">
        <source>Labelled %n occurrence(s).</source>
        <translation>
            <numerusform>Labelled %n occurrence.</numerusform>
            <numerusform>Labelled %n occurrences.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared %n span(s).</source>
        <translation>
            <numerusform>Cleared %n span.</numerusform>
            <numerusform>Cleared %n spans.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message numerus="yes">
        <source>Trained on %n document(s).</source>
        <translation>
            <numerusform>Trained on %n document.</numerusform>
            <numerusform>Trained on %n documents.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message numerus="yes">
        <source>%n span(s)</source>
        <translation>
            <numerusform>%n span</numerusform>
            <numerusform>%n spans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%n word</numerusform>
            <numerusform>%n words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n suggested</source>
        <translation>
            <numerusform>%n suggested</numerusform>
            <numerusform>%n suggested</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message numerus="yes">
        <source>model pinned at %n document(s)</source>
        <translation>
            <numerusform>model pinned at %n document</numerusform>
            <numerusform>model pinned at %n documents</numerusform>
        </translation>
    </message>
</context>
</TS>
