<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Disputes</name>
    <message numerus="yes">
        <source>%n difference(s) left in this document. Choose a side for the outlined one.</source>
        <translation>
            <numerusform>%Ln difference left in this document. Choose a side for the outlined one.</numerusform>
            <numerusform>%Ln differences left in this document. Choose a side for the outlined one.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DocumentActions</name>
    <message numerus="yes">
        <source>Delete %n document(s)</source>
        <translation>
            <numerusform>Delete %Ln document</numerusform>
            <numerusform>Delete %Ln documents</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n document(s). Undo takes that back.</source>
        <translation>
            <numerusform>Deleted %Ln document. Undo takes that back.</numerusform>
            <numerusform>Deleted %Ln documents. Undo takes that back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DocumentList</name>
    <message numerus="yes">
        <source>%n to look at again</source>
        <translation>
            <numerusform>%Ln to look at again</numerusform>
            <numerusform>%Ln to look at again</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Finished</name>
    <message numerus="yes">
        <source>%n document(s) still waiting in the queue.</source>
        <translation>
            <numerusform>%Ln document still waiting in the queue.</numerusform>
            <numerusform>%Ln documents still waiting in the queue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) done. Click one in the list to change it.</source>
        <translation>
            <numerusform>%Ln document done. Click one in the list to change it.</numerusform>
            <numerusform>%Ln documents done. Click one in the list to change it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LinkList</name>
    <message numerus="yes">
        <source>%n relation(s)</source>
        <translation>
            <numerusform>%Ln relation</numerusform>
            <numerusform>%Ln relations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chain(s)</source>
        <translation>
            <numerusform>%Ln chain</numerusform>
            <numerusform>%Ln chains</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n suggested</source>
        <translation>
            <numerusform>%Ln suggested</numerusform>
            <numerusform>%Ln suggested</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Mistakes</name>
    <message numerus="yes">
        <source>The same words are labelled as proposed in %n other place(s).</source>
        <translation>
            <numerusform>The same words are labelled as proposed in %Ln other place.</numerusform>
            <numerusform>The same words are labelled as proposed in %Ln other places.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchPage</name>
    <message numerus="yes">
        <source>Labelled %n occurrence(s).</source>
        <translation>
            <numerusform>Labelled %Ln occurrence.</numerusform>
            <numerusform>Labelled %Ln occurrences.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared %n span(s).</source>
        <translation>
            <numerusform>Cleared %Ln span.</numerusform>
            <numerusform>Cleared %Ln spans.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message numerus="yes">
        <source>Trained on %n document(s).</source>
        <translation>
            <numerusform>Trained on %Ln document.</numerusform>
            <numerusform>Trained on %Ln documents.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message numerus="yes">
        <source>%n span(s)</source>
        <translation>
            <numerusform>%Ln span</numerusform>
            <numerusform>%Ln spans</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%Ln word</numerusform>
            <numerusform>%Ln words</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n suggested</source>
        <translation>
            <numerusform>%Ln suggested</numerusform>
            <numerusform>%Ln suggested</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message numerus="yes">
        <source>model pinned at %n document(s)</source>
        <translation>
            <numerusform>model pinned at %Ln document</numerusform>
            <numerusform>model pinned at %Ln documents</numerusform>
        </translation>
    </message>
</context>
</TS>
