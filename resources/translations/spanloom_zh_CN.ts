<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AnnotatePage</name>
    <message>
        <source>Choose the labels to show</source>
        <translation>选择要显示的标签</translation>
    </message>
    <message>
        <source>Document list</source>
        <translation>文档列表</translation>
    </message>
    <message>
        <source>Spans and guideline</source>
        <translation>片段与标注规范</translation>
    </message>
    <message>
        <source>No documents yet</source>
        <translation>还没有文档</translation>
    </message>
    <message>
        <source>Import a file, or drop files or paste text onto this window.</source>
        <translation>导入文件，或把文件拖到此窗口、粘贴文本。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>This word has no tag yet. Tag it, or skip the document.</source>
        <translation>这个词还没有标记。请标记它，或跳过此文档。</translation>
    </message>
    <message>
        <source>Select some words first.</source>
        <translation>请先选中一些文字。</translation>
    </message>
    <message>
        <source>Nothing is doubtful in this document.</source>
        <translation>此文档没有存疑之处。</translation>
    </message>
</context>
<context>
    <name>Chips</name>
    <message>
        <source>Clear all</source>
        <translation>全部清除</translation>
    </message>
    <message>
        <source>Remove the filter “{filter}”</source>
        <translation>移除筛选“{filter}”</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Hold out a fifth</source>
        <translation>留出五分之一</translation>
    </message>
    <message>
        <source>5 folds</source>
        <translation>5 折交叉验证</translation>
    </message>
    <message>
        <source>10 folds</source>
        <translation>10 折交叉验证</translation>
    </message>
    <message>
        <source>A test file…</source>
        <translation>测试文件…</translation>
    </message>
    <message>
        <source>How to score</source>
        <translation>评分方式</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>How good is it?</source>
        <translation>效果如何？</translation>
    </message>
    <message>
        <source>Tick some models and press Evaluate. Each is scored on done documents that it has not seen.</source>
        <translation>勾选模型后点击“评估”。每个模型都在它没见过的已完成文档上评分。</translation>
    </message>
    <message>
        <source>Confirm some documents on the Annotate page, and then come back to score the models.</source>
        <translation>先在“标注”页确认一些文档，再回来评估模型。</translation>
    </message>
    <message>
        <source>A labelled file to score on</source>
        <translation>用于评分的已标注文件</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在评估</translation>
    </message>
    <message>
        <source>Adopt the best: {model}</source>
        <translation>采用最佳：{model}</translation>
    </message>
    <message>
        <source>Adopt {model}</source>
        <translation>采用 {model}</translation>
    </message>
    <message>
        <source>By label</source>
        <translation>按标签</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>Nesting and links</source>
        <translation>嵌套与链接</translation>
    </message>
    <message>
        <source>Train it on every done document, and stay with it until you let go</source>
        <translation>用所有已完成的文档训练，并保持不变直到取消固定</translation>
    </message>
</context>
<context>
    <name>Confusion</name>
    <message>
        <source>Confusions</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Rows are the right labels and columns the suggested ones. Click a cell for its examples.</source>
        <translation>行是正确标签，列是建议标签。点击单元格查看示例。</translation>
    </message>
</context>
<context>
    <name>Curve</name>
    <message>
        <source>Draw the curve</source>
        <translation>绘制曲线</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>正在评估</translation>
    </message>
    <message>
        <source>Trains on ever more of the done documents, to show whether more labelling will pay.</source>
        <translation>用越来越多的已完成文档训练，看继续标注是否值得。</translation>
    </message>
    <message>
        <source>With {spans:,} spans to score on, the curve cannot tell whether more labelling will pay.</source>
        <translation>只有 {spans:,} 个片段可供评分，曲线无法判断继续标注是否值得。</translation>
    </message>
    <message>
        <source>The last doubling of the documents changed F1 by {gain:+.1f}. More labelling should pay.</source>
        <translation>文档数最近一次翻倍使 F1 变化 {gain:+.1f}。继续标注应有收益。</translation>
    </message>
    <message>
        <source>The last doubling of the documents changed F1 by {gain:+.1f}. Fixing mistakes may pay more.</source>
        <translation>文档数最近一次翻倍使 F1 变化 {gain:+.1f}。修正错误可能更有效。</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
</context>
<context>
    <name>Disputes</name>
    <message>
        <source>Take this</source>
        <translation>采用此版</translation>
    </message>
    <message>
        <source>No disagreements</source>
        <translation>没有分歧</translation>
    </message>
    <message>
        <source>Where two annotators label a document differently, their versions appear here side by side.</source>
        <translation>两位标注员的标注不一致时，两个版本会在这里并排显示。</translation>
    </message>
    <message>
        <source>settled earlier</source>
        <translation>先前的裁定</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s) left in this document. Choose a side for the outlined one.</source>
        <translation>
            <numerusform>此文档还有 %Ln 处差异。请为框出的一处选择一方。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
</context>
<context>
    <name>DocumentActions</name>
    <message>
        <source>Remove the flag</source>
        <translation>取消旗标</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>加旗标</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>备注…</translation>
    </message>
    <message>
        <source>Mark as not done</source>
        <translation>标为未完成</translation>
    </message>
    <message>
        <source>Open the document that it repeats</source>
        <translation>打开它所重复的文档</translation>
    </message>
    <message>
        <source>Include again</source>
        <translation>重新纳入</translation>
    </message>
    <message>
        <source>Exclude from training and export</source>
        <translation>不用于训练和导出</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n document(s)</source>
        <translation>
            <numerusform>删除 %Ln 个文档</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n document(s). Undo takes that back.</source>
        <translation>
            <numerusform>已删除 %Ln 个文档，可以撤销。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DocumentList</name>
    <message>
        <source>Which document comes next</source>
        <translation>下一个文档的顺序</translation>
    </message>
    <message>
        <source>Which documents to list</source>
        <translation>列出哪些文档</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>任意标签</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>按文字筛选</translation>
    </message>
    <message>
        <source>No document matches these filters.</source>
        <translation>没有符合筛选条件的文档。</translation>
    </message>
    <message>
        <source>These were confirmed before a label was added.</source>
        <translation>这些文档确认于某个标签添加之前。</translation>
    </message>
    <message>
        <source>Documents done</source>
        <translation>已完成的文档</translation>
    </message>
    <message>
        <source>{done:,} of {total:,} done</source>
        <translation>已完成 {done:,} / {total:,}</translation>
    </message>
    <message numerus="yes">
        <source>%n to look at again</source>
        <translation>
            <numerusform>%Ln 个待复查</numerusform>
        </translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Most useful first</source>
        <translation>最有用的优先</translation>
    </message>
    <message>
        <source>Random order</source>
        <translation>随机顺序</translation>
    </message>
    <message>
        <source>File order</source>
        <translation>文件顺序</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待标注</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Second look</source>
        <translation>待复查</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>有旗标</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>有备注</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Document text</source>
        <translation>文档正文</translation>
    </message>
</context>
<context>
    <name>EncoderBar</name>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Do without</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Getting the encoder ({what}). The plain CRF suggests meanwhile.</source>
        <translation>正在获取编码器（{what}）。在此期间由普通 CRF 提供建议。</translation>
    </message>
    <message>
        <source>{fault} The plain CRF suggests meanwhile.</source>
        <translation>{fault}在此期间由普通 CRF 提供建议。</translation>
    </message>
    <message>
        <source>This project learns from fewer labels with a pretrained encoder ({what}).</source>
        <translation>使用预训练编码器（{what}），本项目只需更少的标注即可学会。</translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>复制详细信息</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>意外错误</translation>
    </message>
    <message>
        <source>Something went wrong inside Spanloom.</source>
        <translation>Spanloom 内部出错了。</translation>
    </message>
    <message>
        <source>Your work is safe: each edit was stored as you made it, and you can carry on. If you report this, please include the details below. They are also in {log}.</source>
        <translation>你的工作是安全的：每次编辑都已即时保存，可以继续。如要报告问题，请附上以下信息。它们也记录在 {log}。</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>已复制</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Also the documents that are not done</source>
        <translation>包括未完成的文档</translation>
    </message>
    <message>
        <source>As imported, or the usual one</source>
        <translation>同导入时，或常用方案</translation>
    </message>
    <message>
        <source>Add feature columns, with their template</source>
        <translation>添加特征列及其模板</translation>
    </message>
    <message>
        <source>Use the XPOS column instead of UPOS</source>
        <translation>使用 XPOS 列而非 UPOS</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Kind of table</source>
        <translation>表格类型</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Share for a test file</source>
        <translation>测试文件占比</translation>
    </message>
    <message>
        <source>Seed of the split</source>
        <translation>划分的随机种子</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>{path} exists already. Replace it?</source>
        <translation>{path} 已存在。要替换吗？</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
</context>
<context>
    <name>FastOffer</name>
    <message>
        <source>Use a fast model, which is taught by this one and needs no encoder</source>
        <translation>使用快速模型（由当前模型教出，无需编码器）</translation>
    </message>
    <message>
        <source>Tagging this project takes about {best} min with the encoder, and {fast} min with the fast model.</source>
        <translation>标注本项目，使用编码器约需 {best} 分钟，使用快速模型约需 {fast} 分钟。</translation>
    </message>
    <message>
        <source>Scoring both…</source>
        <translation>正在为两者评分…</translation>
    </message>
    <message>
        <source>F1 on a fifth of the done documents: {best:.1f} with the encoder, and {fast:.1f} with the fast model.</source>
        <translation>在五分之一已完成文档上的 F1：使用编码器为 {best:.1f}，使用快速模型为 {fast:.1f}。</translation>
    </message>
</context>
<context>
    <name>FilterMenu</name>
    <message>
        <source>Show all labels</source>
        <translation>显示全部标签</translation>
    </message>
    <message>
        <source>Show only:</source>
        <translation>只显示：</translation>
    </message>
</context>
<context>
    <name>FilterPopup</name>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>低于</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>包含</translation>
    </message>
    <message>
        <source>Find a value</source>
        <translation>查找值</translation>
    </message>
    <message>
        <source>Empty or not</source>
        <translation>不论是否为空</translation>
    </message>
    <message>
        <source>Not empty</source>
        <translation>非空</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>Only doubtful</source>
        <translation>仅存疑的</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>至少</translation>
    </message>
    <message>
        <source>Hide column</source>
        <translation>隐藏此列</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>Finished</name>
    <message>
        <source>Go on with the queue</source>
        <translation>继续队列</translation>
    </message>
    <message>
        <source>Open the skipped ones</source>
        <translation>打开已跳过的</translation>
    </message>
    <message>
        <source>Take a second look</source>
        <translation>复查</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Import more…</source>
        <translation>继续导入…</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) still waiting in the queue.</source>
        <translation>
            <numerusform>队列中还有 %Ln 个文档。</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last one in this list</source>
        <translation>这是列表中的最后一个</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) done. Click one in the list to change it.</source>
        <translation>
            <numerusform>已完成 %Ln 个文档。点击列表中的文档即可修改。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>没有待标注的文档</translation>
    </message>
</context>
<context>
    <name>HandOutDialog</name>
    <message>
        <source>Names, separated by commas</source>
        <translation>名称，用逗号分隔</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Documents for each</source>
        <translation>每人的文档数</translation>
    </message>
    <message>
        <source>Share that goes to all</source>
        <translation>所有人共标的比例</translation>
    </message>
    <message>
        <source>Hand out batches</source>
        <translation>分发任务</translation>
    </message>
    <message>
        <source>Agreement is measured on the documents that go to all.</source>
        <translation>一致性按所有人共标的文档计算。</translation>
    </message>
    <message>
        <source>Write the files</source>
        <translation>生成文件</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Annotators disagree. {confirm} compares their versions.</source>
        <translation>标注员有分歧。按 {confirm} 比较各版本。</translation>
    </message>
    <message>
        <source>Suggestions are on their way. You can label meanwhile.</source>
        <translation>建议即将生成，您可以先行标注。</translation>
    </message>
    <message>
        <source>Click between two characters, or press {accept} there, to split or join.</source>
        <translation>点击两字之间，或在该处按 {accept}，即可切开或合并。</translation>
    </message>
    <message>
        <source>Select a word and type its tag. {split} splits it, {join} joins the next.</source>
        <translation>选中一个词并输入标记。{split} 切开，{join} 与下一个词合并。</translation>
    </message>
    <message>
        <source>{accept} accepts, {remove} rejects, {next_reading} takes the next reading.</source>
        <translation>{accept} 接受，{remove} 拒绝，{next_reading} 换下一种解读。</translation>
    </message>
    <message>
        <source>What you select becomes {label}. {deselect} stops that.</source>
        <translation>选中的文字将标为 {label}。按 {deselect} 停止。</translation>
    </message>
    <message>
        <source>A label&apos;s key changes it, {next_reading} takes the next reading, {remove} deletes.</source>
        <translation>按标签键更改，{next_reading} 换下一种解读，{remove} 删除。</translation>
    </message>
    <message>
        <source>Click the other span, or go to it and press {confirm}. {deselect} stops.</source>
        <translation>点击另一个片段，或移到那里按 {confirm}。{deselect} 取消。</translation>
    </message>
    <message>
        <source>{relate} changes the relation, {remove} deletes it.</source>
        <translation>{relate} 更改关系，{remove} 删除。</translation>
    </message>
    <message>
        <source>{accept} accepts, {remove} rejects, {next_link} goes to the next link.</source>
        <translation>{accept} 接受，{remove} 拒绝，{next_link} 转到下一个链接。</translation>
    </message>
    <message>
        <source>Drag its caption to another span to link them, or press {relate}.</source>
        <translation>把标签名拖到另一个片段即可链接，或按 {relate}。</translation>
    </message>
    <message>
        <source>Drag its caption to another span to link them, or press {chain}.</source>
        <translation>把标签名拖到另一个片段即可链接，或按 {chain}。</translation>
    </message>
    <message>
        <source>Press a label&apos;s key, or type its name.</source>
        <translation>按标签的按键，或输入其名称。</translation>
    </message>
    <message>
        <source>{confirm} confirms only the labels shown. The hidden ones stay open.</source>
        <translation>{confirm} 只确认显示的标签，隐藏的标签仍待标注。</translation>
    </message>
    <message>
        <source>Doubtful ones are marked “?”. {next_doubt} goes to the likeliest error first.</source>
        <translation>存疑的建议标有“?”。{next_doubt} 先跳到最可能出错处。</translation>
    </message>
    <message>
        <source>Drag over words for the likeliest label. A label&apos;s key then changes it.</source>
        <translation>拖选文字即标上最可能的标签，再按标签键可更改。</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Choose files or a folder: tables, text, other tools’ exports, or projects.</source>
        <translation>选择文件或文件夹：表格、文本、其他工具的导出文件或项目。</translation>
    </message>
    <message>
        <source>Replace them with the file’s</source>
        <translation>用文件中的标签替换</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
    <message>
        <source>The work in project files is merged into this project.</source>
        <translation>项目文件中的工作将合并到本项目。</translation>
    </message>
    <message>
        <source>Import the rest</source>
        <translation>导入其余部分</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
</context>
<context>
    <name>ImportOptions</name>
    <message>
        <source>Recognise it</source>
        <translation>自动识别</translation>
    </message>
    <message>
        <source>Each line</source>
        <translation>每一行</translation>
    </message>
    <message>
        <source>Each paragraph</source>
        <translation>每一段</translation>
    </message>
    <message>
        <source>Each file</source>
        <translation>每个文件</translation>
    </message>
    <message>
        <source>Done work</source>
        <translation>已完成的标注</translation>
    </message>
    <message>
        <source>Suggestions to check</source>
        <translation>待核对的建议</translation>
    </message>
    <message>
        <source>Not labelled yet</source>
        <translation>尚未标注</translation>
    </message>
    <message>
        <source>Done, with nothing to mark</source>
        <translation>已完成，无需标注</translation>
    </message>
    <message>
        <source>Code points</source>
        <translation>码位</translation>
    </message>
    <message>
        <source>UTF-16 units</source>
        <translation>UTF-16 单元</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>字节</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>词</translation>
    </message>
    <message>
        <source>After the span</source>
        <translation>在片段之后</translation>
    </message>
    <message>
        <source>Inclusive: in the span</source>
        <translation>在片段之内（inclusive）</translation>
    </message>
    <message>
        <source>A column’s name or number</source>
        <translation>列名或列号</translation>
    </message>
    <message>
        <source>You, or whoever the file names</source>
        <translation>你，或文件中注明的人</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>文件中</translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>导入为</translation>
    </message>
    <message>
        <source>Type another name, or none to leave a label out.</source>
        <translation>输入新名称；留空则不导入该标签。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>One document is</source>
        <translation>一个文档是</translation>
    </message>
    <message>
        <source>Text columns</source>
        <translation>文本列</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Labels are in</source>
        <translation>标签所在列</translation>
    </message>
    <message>
        <source>Names of the tags</source>
        <translation>标记名称</translation>
    </message>
    <message>
        <source>Offsets count</source>
        <translation>偏移量单位</translation>
    </message>
    <message>
        <source>The second offset is</source>
        <translation>第二个偏移</translation>
    </message>
    <message>
        <source>Labels come in as</source>
        <translation>标签导入为</translation>
    </message>
    <message>
        <source>Rows with no spans are</source>
        <translation>没有片段的行是</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>标注员</translation>
    </message>
</context>
<context>
    <name>JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>正在取消…</translation>
    </message>
</context>
<context>
    <name>KeyField</name>
    <message>
        <source>Press a key</source>
        <translation>按一个键</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>A label&apos;s key is one letter, digit or sign, such as 1 or Q.</source>
        <translation>标签的按键是一个字母、数字或符号，如 1 或 Q。</translation>
    </message>
    <message>
        <source>Backspace cannot be used: Vietnamese input methods send it while you type.</source>
        <translation>不能使用退格键：越南语输入法在输入时会发送它。</translation>
    </message>
    <message>
        <source>A key for the whole window needs Ctrl or Alt, or is one of F1 to F12.</source>
        <translation>全窗口快捷键需带 Ctrl 或 Alt，或是 F1 至 F12。</translation>
    </message>
    <message>
        <source>{key} is already used for “{command}”.</source>
        <translation>{key} 已用于“{command}”。</translation>
    </message>
    <message>
        <source>{key} is already the key of the label “{label}”.</source>
        <translation>{key} 已是标签“{label}”的按键。</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>查找命令</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>命令及其按键</translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation>更改按键</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>不设按键</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>恢复默认</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>请按键…</translation>
    </message>
    <message>
        <source>Press the new key for “{command}”, or Esc to keep the old one.</source>
        <translation>请按“{command}”的新按键，或按 Esc 保留原键。</translation>
    </message>
    <message>
        <source>Double-click a command to change its key. Labels get their keys in the Labels dialog.</source>
        <translation>双击命令可更改按键。标签的按键在“标签”对话框中设置。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>LabelBar</name>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Find a label</source>
        <translation>查找标签</translation>
    </message>
    <message>
        <source>Add the first label…</source>
        <translation>添加第一个标签…</translation>
    </message>
    <message>
        <source>{key}+click shows only this label.</source>
        <translation>{key}+单击只显示此标签。</translation>
    </message>
    <message>
        <source>Show only this label</source>
        <translation>只显示此标签</translation>
    </message>
    <message>
        <source>Show this label too</source>
        <translation>同时显示此标签</translation>
    </message>
    <message>
        <source>Hide this label</source>
        <translation>隐藏此标签</translation>
    </message>
    <message>
        <source>Show all labels</source>
        <translation>显示全部标签</translation>
    </message>
</context>
<context>
    <name>LabelBox</name>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
</context>
<context>
    <name>LabelPicker</name>
    <message>
        <source>Type a label&apos;s name</source>
        <translation>输入标签名</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Matching labels</source>
        <translation>匹配的标签</translation>
    </message>
    <message>
        <source>New label “{name}”</source>
        <translation>新标签“{name}”</translation>
    </message>
</context>
<context>
    <name>LabelsDialog</name>
    <message>
        <source>Type a new label, then press Enter</source>
        <translation>输入新标签，然后按回车</translation>
    </message>
    <message>
        <source>Shown above its spans. Automatic if empty</source>
        <translation>显示在片段上方，留空则自动生成</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Text only</source>
        <translation>仅文本</translation>
    </message>
    <message>
        <source>A line for each value, with its spellings:
flat: căn hộ, chung cư</source>
        <translation>每个值一行，后接各种写法：
公寓: 单元房, 套间</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>合并到…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Examples: {examples}</source>
        <translation>示例：{examples}</translation>
    </message>
    <message>
        <source>Delete “{name}” with its rules and its spans ({count:,})? Undo brings them back.</source>
        <translation>删除“{name}”及其规则和片段（{count:,} 个）？可以撤销。</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>New label</source>
        <translation>新标签</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>全称</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>简称</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>解析为</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>标注规范</translation>
    </message>
</context>
<context>
    <name>Learned</name>
    <message>
        <source>Nothing to show yet</source>
        <translation>暂无内容</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>正在读取模型</translation>
    </message>
</context>
<context>
    <name>LinkBox</name>
    <message>
        <source>Relations</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Linked or not</source>
        <translation>不论有无链接</translation>
    </message>
    <message>
        <source>In a chain</source>
        <translation>在共指链中</translation>
    </message>
</context>
<context>
    <name>LinkEditor</name>
    <message>
        <source>Turn it round</source>
        <translation>反转方向</translation>
    </message>
    <message>
        <source>Same chain</source>
        <translation>同一共指链</translation>
    </message>
    <message>
        <source>Relations that fit</source>
        <translation>适用的关系</translation>
    </message>
</context>
<context>
    <name>LinkList</name>
    <message>
        <source>Links of this document</source>
        <translation>本文档的链接</translation>
    </message>
    <message numerus="yes">
        <source>%n relation(s)</source>
        <translation>
            <numerusform>%Ln 个关系</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chain(s)</source>
        <translation>
            <numerusform>%Ln 条共指链</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n suggested</source>
        <translation>
            <numerusform>%Ln 条建议</numerusform>
        </translation>
    </message>
    <message>
        <source>Same chain</source>
        <translation>同一共指链</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Spanloom projects</source>
        <translation>Spanloom 项目</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Restore from a backup…</source>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>This is still running: {job}. Stop it?</source>
        <translation>仍在运行：{job}。要停止吗？</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Restore from a backup</source>
        <translation>从备份恢复</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>正在恢复</translation>
    </message>
</context>
<context>
    <name>Matrix</name>
    <message>
        <source>(none)</source>
        <translation>（无）</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>关闭项目</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Paste documents…</source>
        <translation>粘贴文档…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>首选项…</translation>
    </message>
    <message>
        <source>Labels…</source>
        <translation>标签…</translation>
    </message>
    <message>
        <source>Nesting, relations and chains…</source>
        <translation>嵌套、关系与共指链…</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>规则…</translation>
    </message>
    <message>
        <source>CRF++ template…</source>
        <translation>CRF++ 模板…</translation>
    </message>
    <message>
        <source>Hand out batches…</source>
        <translation>分发任务…</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>Check the project</source>
        <translation>检查项目</translation>
    </message>
    <message>
        <source>Restore from a backup…</source>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>Document list</source>
        <translation>文档列表</translation>
    </message>
    <message>
        <source>Spans and guideline</source>
        <translation>片段与标注规范</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>默认字号</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>快捷键…</translation>
    </message>
    <message>
        <source>About Spanloom</source>
        <translation>关于 Spanloom</translation>
    </message>
    <message>
        <source>Undo: {what}</source>
        <translation>撤销：{what}</translation>
    </message>
    <message>
        <source>Redo: {what}</source>
        <translation>重做：{what}</translation>
    </message>
    <message>
        <source>The project is sound.</source>
        <translation>项目完好。</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>正在检查</translation>
    </message>
    <message>
        <source>Spanloom {version}

Highlight spans in text while a CRF learns from you.</source>
        <translation>Spanloom {version}

你标注文本片段，CRF 边看边学。</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>(end)</source>
        <translation>（结尾）</translation>
    </message>
    <message>
        <source>(start)</source>
        <translation>（开头）</translation>
    </message>
    <message>
        <source>--fast is for the formats model and records.</source>
        <translation>--fast 只适用于 model 和 records 格式。</translation>
    </message>
    <message>
        <source>--keep-spans needs a model that was trained with relations or chains, and no --marginals.</source>
        <translation>--keep-spans 需要用关系或共指链训练过的模型，且不能与 --marginals 同用。</translation>
    </message>
    <message>
        <source>--label-column names no column with labels: {names}.</source>
        <translation>--label-column 指定的列没有标签：{names}。</translation>
    </message>
    <message>
        <source>--marginals is for column files. Add --format crfpp, or leave it out.</source>
        <translation>--marginals 仅用于分列文件。请加上 --format crfpp，或去掉它。</translation>
    </message>
    <message>
        <source>-c and -f belong to a template. Give one with --template.</source>
        <translation>-c 和 -f 需配合模板。请用 --template 指定。</translation>
    </message>
    <message>
        <source>-c must be above 0, as in crf_learn.</source>
        <translation>与 crf_learn 一样，-c 必须大于 0。</translation>
    </message>
    <message>
        <source>A CoNLL-U line has a number, a word and eight more columns, with tabs between them. Correct this one.</source>
        <translation>CoNLL-U 的一行包含序号、词和另外八列，以制表符分隔。请修正此行。</translation>
    </message>
    <message>
        <source>A backup cannot be written in {folder}: {reason}. Free some space on that disk, or set SPANLOOM_HOME to a folder on another. The project itself is unharmed.</source>
        <translation>无法在 {folder} 中写入备份：{reason}。请清理该磁盘的空间，或将 SPANLOOM_HOME 设为其他磁盘上的文件夹。项目本身未受影响。</translation>
    </message>
    <message>
        <source>A fast model is taught in a project. Give the project, or export it with --fast.</source>
        <translation>快速模型要在项目中训练。请指定项目，或用 --fast 导出。</translation>
    </message>
    <message>
        <source>A link must end on a span.</source>
        <translation>链接必须止于一个片段。</translation>
    </message>
    <message>
        <source>A quoted cell is not closed properly ({reason}). Write a quote inside a cell twice, or save the table again from a spreadsheet.</source>
        <translation>带引号的单元格未正确闭合（{reason}）。单元格内的引号需写两次，或用电子表格软件重新保存。</translation>
    </message>
    <message>
        <source>A relation has no name, or one that starts with a colon. Give it another.</source>
        <translation>某个关系没有名称，或名称以冒号开头。请另取一个名称。</translation>
    </message>
    <message>
        <source>A relation or chain names the span {span}, which the row does not have. Give a span’s place in the row’s list, counting from 0, or in doccano’s rows its id.</source>
        <translation>某个关系或共指链引用了片段 {span}，但该行没有此片段。请给出片段在该行列表中的位置（从 0 起），doccano 的行则给出其 id。</translation>
    </message>
    <message>
        <source>A row must be a JSON object with a “text”. Correct it, or choose another --format.</source>
        <translation>每行必须是含“text”的 JSON 对象。请修正，或另选 --format。</translation>
    </message>
    <message>
        <source>A segmentation project marks only words. For labels, create a project for spans.</source>
        <translation>分词项目只标记词。如需标签，请新建片段标注项目。</translation>
    </message>
    <message>
        <source>A span cannot be linked to itself.</source>
        <translation>片段不能链接到自身。</translation>
    </message>
    <message>
        <source>A span has no label. Give it one, or remove it.</source>
        <translation>有片段没有标签。请添加标签或删除它。</translation>
    </message>
    <message>
        <source>A span of the hidden label {name} is there. Show it first.</source>
        <translation>那里有隐藏标签 {name} 的片段。请先显示它。</translation>
    </message>
    <message>
        <source>A suggestion is not a span. Write it as [start, end, label, confidence].</source>
        <translation>有一条建议不是片段。请写成 [start, end, label, confidence]。</translation>
    </message>
    <message>
        <source>A tag has no word before it. Remove it, or put it after its word.</source>
        <translation>有标记前面没有词。请删除，或把它放在词后。</translation>
    </message>
    <message>
        <source>Accept every suggestion</source>
        <translation>接受全部建议</translation>
    </message>
    <message>
        <source>Accept the suggestion; when segmenting, split or join</source>
        <translation>接受建议；分词时切开或合并</translation>
    </message>
    <message>
        <source>Accept {count} suggestions</source>
        <translation>接受 {count} 条建议</translation>
    </message>
    <message>
        <source>Accept “{text}”</source>
        <translation>接受“{text}”</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Add the label {name}</source>
        <translation>添加标签 {name}</translation>
    </message>
    <message>
        <source>Add the relation {name}</source>
        <translation>添加关系 {name}</translation>
    </message>
    <message>
        <source>After an emoji or a rare character, the offsets could count code points (giving {one}) or UTF-16 units (giving {other}). Say which with --offsets code-points or --offsets utf-16.</source>
        <translation>在表情符号或生僻字之后，偏移量可能按码位计（得到 {one}），也可能按 UTF-16 单元计（得到 {other}）。请用 --offsets code-points 或 --offsets utf-16 指明。</translation>
    </message>
    <message>
        <source>After one tag</source>
        <translation>依据前一个标记</translation>
    </message>
    <message>
        <source>After two tags</source>
        <translation>依据前两个标记</translation>
    </message>
    <message>
        <source>Against: {reason}</source>
        <translation>反对：{reason}</translation>
    </message>
    <message>
        <source>Agreement is measured once two annotators have finished the same document.</source>
        <translation>两位标注员完成同一文档后，才会计算一致性。</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>所有配对</translation>
    </message>
    <message>
        <source>All relations</source>
        <translation>所有关系</translation>
    </message>
    <message>
        <source>An ENAMEX tag has no TYPE, or no partner on its line. Correct it.</source>
        <translation>有 ENAMEX 标记缺少 TYPE，或在同一行内没有配对。请更正。</translation>
    </message>
    <message>
        <source>An annotator needs a name. Type one.</source>
        <translation>标注员需要一个名字，请输入。</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Annotators disagree</source>
        <translation>标注员有分歧</translation>
    </message>
    <message>
        <source>Annotators disagree on document {id}. Settle it on the Review page.</source>
        <translation>标注者对文档 {id} 有分歧。请在“审核”页裁定。</translation>
    </message>
    <message>
        <source>Annotators’ versions taken in</source>
        <translation>已并入的标注版本</translation>
    </message>
    <message>
        <source>Area in m²</source>
        <translation>面积（m²）</translation>
    </message>
    <message>
        <source>Back through the likely errors</source>
        <translation>退回上一个可能的错误</translation>
    </message>
    <message>
        <source>Backward matching</source>
        <translation>逆向最大匹配</translation>
    </message>
    <message>
        <source>Between the text and the list</source>
        <translation>在正文和列表间切换</translation>
    </message>
    <message>
        <source>Bigram HMM</source>
        <translation>一阶 HMM</translation>
    </message>
    <message>
        <source>Bracketed names read as their separate words</source>
        <translation>方括号内的名称已按单个词读入</translation>
    </message>
    <message>
        <source>Brill tagger</source>
        <translation>Brill 标注器</translation>
    </message>
    <message>
        <source>By label</source>
        <translation>按标签</translation>
    </message>
    <message>
        <source>By link</source>
        <translation>按链接</translation>
    </message>
    <message>
        <source>By pair</source>
        <translation>按配对</translation>
    </message>
    <message>
        <source>Bytes that are not in the encoding, replaced by �</source>
        <translation>不符合编码、已替换为 � 的字节</translation>
    </message>
    <message>
        <source>CLUENER</source>
        <translation>CLUENER</translation>
    </message>
    <message>
        <source>CRF that learns from each document as you confirm it</source>
        <translation>每确认一个文档就学习的 CRF</translation>
    </message>
    <message>
        <source>CRF++ can only run a model that was trained with a template. Train with one first.</source>
        <translation>CRF++ 只能运行用模板训练的模型。请先用模板训练。</translation>
    </message>
    <message>
        <source>CRF++ columns</source>
        <translation>CRF++ 分列文件</translation>
    </message>
    <message>
        <source>CRF++ text model</source>
        <translation>CRF++ 文本模型</translation>
    </message>
    <message>
        <source>CRF++&apos;s text model cannot hold a space in a template line. Remove it and retrain.</source>
        <translation>CRF++ 文本模型的模板行不能含空格。请去掉后重新训练。</translation>
    </message>
    <message>
        <source>CRFsuite</source>
        <translation>CRFsuite</translation>
    </message>
    <message>
        <source>CRFsuite always weighs pairs of tags. Add a line B to the template, or use crf.</source>
        <translation>CRFsuite 总会计算标记对的权重。请在模板中加一行 B，或改用 crf。</translation>
    </message>
    <message>
        <source>CSV or TSV table</source>
        <translation>CSV 或 TSV 表格</translation>
    </message>
    <message>
        <source>Cannot make the folder {path}: {reason}. Choose another.</source>
        <translation>无法创建文件夹 {path}：{reason}。请另选一个。</translation>
    </message>
    <message>
        <source>Cannot write {path}: {reason}.</source>
        <translation>无法写入 {path}：{reason}。</translation>
    </message>
    <message>
        <source>Cannot write {path}: {reason}. Check that its folder exists, may be written to and has room, and that no other program has the file open.</source>
        <translation>无法写入 {path}：{reason}。请确认文件夹存在、可写且有空间，并且文件未被其他程序打开。</translation>
    </message>
    <message>
        <source>Cells cut short at Excel’s limit of 32,767 characters</source>
        <translation>因 Excel 的 32,767 字符上限而截断的单元格</translation>
    </message>
    <message>
        <source>Cells given a leading &apos; so that a spreadsheet will not run them as formulas</source>
        <translation>开头加了 &apos; 以免被当作公式的单元格</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>共指链</translation>
    </message>
    <message>
        <source>Chains left out, since the project has none</source>
        <translation>因项目未启用共指链而略去的共指链</translation>
    </message>
    <message>
        <source>Chains that lost a span which was left out</source>
        <translation>有片段被略去的共指链</translation>
    </message>
    <message>
        <source>Chains that this format cannot hold</source>
        <translation>此格式无法保存的共指链</translation>
    </message>
    <message>
        <source>Chains were turned on.</source>
        <translation>已启用共指链。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>将</translation>
    </message>
    <message>
        <source>Change the label {name}</source>
        <translation>修改标签 {name}</translation>
    </message>
    <message>
        <source>Change the note on {which}</source>
        <translation>修改{which}的备注</translation>
    </message>
    <message>
        <source>Change the relation {name}</source>
        <translation>修改关系 {name}</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>修改规则</translation>
    </message>
    <message>
        <source>Change the template</source>
        <translation>修改模板</translation>
    </message>
    <message>
        <source>Character trigrams</source>
        <translation>字三元模型</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>字符数</translation>
    </message>
    <message>
        <source>Chinese names: people, places and organisations</source>
        <translation>中文专名：人名、地名和机构</translation>
    </message>
    <message>
        <source>Choose a label by typing its name</source>
        <translation>输入名称来选择标签</translation>
    </message>
    <message>
        <source>Choose the labels to show</source>
        <translation>选择要显示的标签</translation>
    </message>
    <message>
        <source>Clear occurrences ({count})</source>
        <translation>清除出现处的标签（{count}）</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>清除所选</translation>
    </message>
    <message>
        <source>CoNLL-U</source>
        <translation>CoNLL-U</translation>
    </message>
    <message>
        <source>Column {column} does not exist. Before the tag, the data&apos;s last column is {last}.</source>
        <translation>第 {column} 列不存在。标记列之前的最后一列是 {last}。</translation>
    </message>
    <message>
        <source>Columns left out, since a comment cannot hold them</source>
        <translation>因注释无法容纳而略去的列</translation>
    </message>
    <message>
        <source>Columns of tags, one for each level from the outermost (CRF++ learns the last)</source>
        <translation>标记列，从最外层起每层一列（CRF++ 学习最后一列）</translation>
    </message>
    <message>
        <source>Columns that look like labels, kept but not read as spans</source>
        <translation>看似标签、已保留但未读作片段的列</translation>
    </message>
    <message>
        <source>Commonest transitions</source>
        <translation>最常见的转移</translation>
    </message>
    <message>
        <source>Commonest words</source>
        <translation>最常见的词</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Confirm and open the next</source>
        <translation>确认并打开下一个</translation>
    </message>
    <message>
        <source>Confirm document {id}</source>
        <translation>确认文档 {id}</translation>
    </message>
    <message>
        <source>Confirmed before a label was added</source>
        <translation>确认于某标签添加之前</translation>
    </message>
    <message>
        <source>Copy the selection</source>
        <translation>复制所选</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>修正次数</translation>
    </message>
    <message>
        <source>Delete the label {name}</source>
        <translation>删除标签 {name}</translation>
    </message>
    <message>
        <source>Delete the relation {name}</source>
        <translation>删除关系 {name}</translation>
    </message>
    <message>
        <source>Delete the span “{text}”</source>
        <translation>删除片段“{text}”</translation>
    </message>
    <message>
        <source>Delete {which}</source>
        <translation>删除{which}</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>分歧</translation>
    </message>
    <message>
        <source>Discontinuous spans split into their parts</source>
        <translation>已拆分的不连续片段</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Dismiss a likely mistake</source>
        <translation>忽略疑似错误</translation>
    </message>
    <message>
        <source>Disputed documents left out; settle them on the Review page</source>
        <translation>略去的有分歧文档；请在“审核”页裁定</translation>
    </message>
    <message>
        <source>Disputed documents written with the spans that all annotators share, or that you drew</source>
        <translation>有分歧的文档，写入的是所有标注者一致的片段或你所标的片段</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Document {id} is not in the project. It may have been deleted.</source>
        <translation>项目中没有文档 {id}，它可能已被删除。</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Documents added: {count:,}</source>
        <translation>新增文档：{count:,}</translation>
    </message>
    <message>
        <source>Documents confirmed before a label was added, which may lack its spans</source>
        <translation>确认于某标签添加之前、可能缺少其片段的文档</translation>
    </message>
    <message>
        <source>Documents confirmed before nesting, a relation or chains were added</source>
        <translation>在添加嵌套、某个关系或共指链之前确认的文档</translation>
    </message>
    <message>
        <source>Documents left out of training, since they repeat the test text</source>
        <translation>因与测试文本重复而未用于训练的文档</translation>
    </message>
    <message>
        <source>Documents left unfinished, since they have unconfirmed suggestions</source>
        <translation>因有未确认的建议而保持未完成的文档</translation>
    </message>
    <message>
        <source>Documents missing from token_tags</source>
        <translation>token_tags 中缺失的文档</translation>
    </message>
    <message>
        <source>Documents read as counting code points, though UTF-16 units would fit too</source>
        <translation>按码位读入、但按 UTF-16 单元也说得通的文档</translation>
    </message>
    <message>
        <source>Documents that do not seem to be in the project’s language</source>
        <translation>似乎不是项目语言的文档</translation>
    </message>
    <message>
        <source>Documents that were already there</source>
        <translation>已存在的文档</translation>
    </message>
    <message>
        <source>Documents where brackets that look like marks were made full-width</source>
        <translation>形似标记的括号被改为全角的文档</translation>
    </message>
    <message>
        <source>Documents whose accents were composed, as their offsets require</source>
        <translation>为符合偏移量而合成了附加符号的文档</translation>
    </message>
    <message>
        <source>Documents whose annotators have taken their work back</source>
        <translation>标注者已撤回其标注的文档</translation>
    </message>
    <message>
        <source>Documents whose labels differ from the file’s, and stay (--replace takes the file’s)</source>
        <translation>标签与文件不同、保持不变的文档（--replace 采用文件中的标签）</translation>
    </message>
    <message>
        <source>Documents whose line breaks became spaces</source>
        <translation>换行变为空格的文档</translation>
    </message>
    <message>
        <source>Documents whose offsets were converted from UTF-16 units</source>
        <translation>偏移量由 UTF-16 单元换算的文档</translation>
    </message>
    <message>
        <source>Documents whose spacing and line breaks are not kept</source>
        <translation>未保留空格和换行的文档</translation>
    </message>
    <message>
        <source>Documents whose state does not follow from their annotations</source>
        <translation>状态与标注不符的文档</translation>
    </message>
    <message>
        <source>Documents whose suggested inner spans and links were left out</source>
        <translation>建议的内层片段和链接被略去的文档</translation>
    </message>
    <message>
        <source>Documents whose tabs became spaces</source>
        <translation>制表符变为空格的文档</translation>
    </message>
    <message>
        <source>Documents whose text has been altered</source>
        <translation>正文被改动的文档</translation>
    </message>
    <message>
        <source>Documents with a relation that lacks an end</source>
        <translation>有关系缺少一端的文档</translation>
    </message>
    <message>
        <source>Documents with a span outside the text</source>
        <translation>片段超出正文的文档</translation>
    </message>
    <message>
        <source>Documents with a token cut short, since CRF++ reads no longer lines</source>
        <translation>因 CRF++ 行长限制而截断了词元的文档</translation>
    </message>
    <message>
        <source>Documents with nesting, chains or relations that the project lacks</source>
        <translation>含有项目未启用的嵌套、共指链或关系的文档</translation>
    </message>
    <message>
        <source>Documents with new notes</source>
        <translation>有新备注的文档</translation>
    </message>
    <message>
        <source>Documents with newly rejected links</source>
        <translation>有新拒绝链接的文档</translation>
    </message>
    <message>
        <source>Documents with no text left out</source>
        <translation>略去的空文档</translation>
    </message>
    <message>
        <source>Documents with overlapping spans</source>
        <translation>片段重叠的文档</translation>
    </message>
    <message>
        <source>Documents with what looks like markup, kept as text</source>
        <translation>含有疑似标记、已按文本保留的文档</translation>
    </message>
    <message>
        <source>Documents written without the extra columns of their tokens</source>
        <translation>未写出词元附加列的文档</translation>
    </message>
    <message>
        <source>Documents written without their other columns</source>
        <translation>未写出其他列的文档</translation>
    </message>
    <message>
        <source>Documents written without their suggestions</source>
        <translation>未写出建议的文档</translation>
    </message>
    <message>
        <source>Documents written without their tags</source>
        <translation>未写出标记的文档</translation>
    </message>
    <message>
        <source>Documents: {count:,}</source>
        <translation>文档：{count:,}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Dropped: {what}.</source>
        <translation>已舍弃：{what}。</translation>
    </message>
    <message>
        <source>ENAMEX markup (VLSP, MUC)</source>
        <translation>ENAMEX 标记（VLSP、MUC）</translation>
    </message>
    <message>
        <source>Earlier models</source>
        <translation>以往的模型</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>工作量</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Equivalences read as chains, without their name</source>
        <translation>读作共指链且未保留名称的等价关系</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计</translation>
    </message>
    <message>
        <source>Events, attributes and notes left out</source>
        <translation>略去的事件、属性和备注</translation>
    </message>
    <message>
        <source>Every done document repeats one in {path}. Score on other text.</source>
        <translation>每篇已完成的文档都与 {path} 中的文档重复。请用其他文本评分。</translation>
    </message>
    <message>
        <source>Every new document has been handed out. Import more first.</source>
        <translation>新文档已全部分发。请先导入更多。</translation>
    </message>
    <message>
        <source>Exact or near repeats, kept and marked</source>
        <translation>完全或近似重复（已保留并标出）</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>Exclude {which}</source>
        <translation>排除{which}</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>F1 of the model alone</source>
        <translation>仅模型的 F1</translation>
    </message>
    <message>
        <source>F1 of the rules alone</source>
        <translation>仅规则的 F1</translation>
    </message>
    <message>
        <source>F1, spans given</source>
        <translation>F1（给定片段）</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Files of other kinds passed over</source>
        <translation>跳过的其他类型文件</translation>
    </message>
    <message>
        <source>Files padded with _ because only some documents have extra columns</source>
        <translation>因仅部分文档有附加列而用 _ 补齐的文件</translation>
    </message>
    <message>
        <source>Files that could not be read beyond a fault</source>
        <translation>出错后无法继续读取的文件</translation>
    </message>
    <message>
        <source>Files whose lemmas, features and dependencies were left out</source>
        <translation>略去了词元、形态特征和依存关系的文件</translation>
    </message>
    <message>
        <source>Files with no B- or I- tags, where each tagged token became a span</source>
        <translation>没有 B-/I- 标记、每个带标记词元自成片段的文件</translation>
    </message>
    <message>
        <source>Files with no span, on which CRF++ cannot train</source>
        <translation>没有片段、CRF++ 无法用来训练的文件</translation>
    </message>
    <message>
        <source>Find other occurrences</source>
        <translation>查找其他出现处</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>第一个词元</translation>
    </message>
    <message>
        <source>First-order hidden Markov model</source>
        <translation>一阶隐马尔可夫模型</translation>
    </message>
    <message>
        <source>Fix a likely mistake</source>
        <translation>修正疑似错误</translation>
    </message>
    <message>
        <source>Fix a suggestion</source>
        <translation>修正建议</translation>
    </message>
    <message>
        <source>Fix as proposed</source>
        <translation>按提议修正</translation>
    </message>
    <message>
        <source>Fix “{text}” in {count} places</source>
        <translation>在 {count} 处修正“{text}”</translation>
    </message>
    <message>
        <source>Flag or unflag</source>
        <translation>加上或取消旗标</translation>
    </message>
    <message>
        <source>Flag {which}</source>
        <translation>给{which}加旗标</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>有旗标</translation>
    </message>
    <message>
        <source>For: {reason}</source>
        <translation>支持：{reason}</translation>
    </message>
    <message>
        <source>Forward matching</source>
        <translation>正向最大匹配</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>Give each annotator a name of their own.</source>
        <translation>请给每位标注员不同的名字。</translation>
    </message>
    <message>
        <source>Give either --test or --folds, not both.</source>
        <translation>--test 和 --folds 只能选一个。</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Handed</source>
        <translation>已分发</translation>
    </message>
    <message>
        <source>Has a note</source>
        <translation>有备注</translation>
    </message>
    <message>
        <source>Imported as a suggestion of {label}</source>
        <translation>作为 {label} 的建议导入</translation>
    </message>
    <message>
        <source>In commands: --model {name}</source>
        <translation>命令行中：--model {name}</translation>
    </message>
    <message>
        <source>Include {which}</source>
        <translation>纳入{which}</translation>
    </message>
    <message>
        <source>Inline B-/I- tags</source>
        <translation>行内 B-/I- 标记</translation>
    </message>
    <message>
        <source>Inner spans</source>
        <translation>内层片段</translation>
    </message>
    <message>
        <source>Inner spans that this format cannot hold</source>
        <translation>此格式无法保存的内层片段</translation>
    </message>
    <message>
        <source>Interpolation weights</source>
        <translation>插值权重</translation>
    </message>
    <message>
        <source>It cannot be read ({reason}). Check its name, and that it is whole and yours to read.</source>
        <translation>无法读取（{reason}）。请检查名称、文件是否完整以及读取权限。</translation>
    </message>
    <message>
        <source>It has a password, or is damaged or oddly packed. Unpack it and import the folder.</source>
        <translation>它有密码、已损坏或压缩方式特殊。请解压后导入文件夹。</translation>
    </message>
    <message>
        <source>It holds no file to read. Those end in: {suffixes}.</source>
        <translation>其中没有可读的文件。可读的扩展名：{suffixes}。</translation>
    </message>
    <message>
        <source>It unpacks to more than {limit} GB. Unpack it, or save it as CSV, and import that.</source>
        <translation>解压后超过 {limit} GB。请先解压或另存为 CSV 再导入。</translation>
    </message>
    <message>
        <source>It was made of the file at {path}.</source>
        <translation>此备份来自位于 {path} 的文件。</translation>
    </message>
    <message>
        <source>Its text, {name}, is missing. Put the two files in one folder.</source>
        <translation>缺少正文文件 {name}。请把两个文件放在同一文件夹。</translation>
    </message>
    <message>
        <source>JSON Lines (doccano, Prodigy)</source>
        <translation>JSON Lines (doccano, Prodigy)</translation>
    </message>
    <message>
        <source>Join the word to the next</source>
        <translation>与下一个词合并</translation>
    </message>
    <message>
        <source>Join “{text}”</source>
        <translation>合并“{text}”</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Known words</source>
        <translation>已登录词</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Label Studio</source>
        <translation>Label Studio</translation>
    </message>
    <message>
        <source>Label occurrences as {label} ({count})</source>
        <translation>将出现处标为 {label}（{count}）</translation>
    </message>
    <message>
        <source>Label the ticked</source>
        <translation>标注勾选项</translation>
    </message>
    <message>
        <source>Label “{text}” as {label}</source>
        <translation>将“{text}”标为 {label}</translation>
    </message>
    <message>
        <source>Labelled {label}</source>
        <translation>已标为 {label}</translation>
    </message>
    <message>
        <source>Labelling</source>
        <translation>标注</translation>
    </message>
    <message>
        <source>Labels renamed to suit the format</source>
        <translation>为适应格式而改名的标签</translation>
    </message>
    <message>
        <source>Labels that a file never uses, so that its documents teach nothing about them</source>
        <translation>文件从未使用的标签（其文档不参与这些标签的学习）</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Link F1</source>
        <translation>链接 F1</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>已标注</translation>
    </message>
    <message>
        <source>Nested spans were turned on.</source>
        <translation>已启用嵌套片段。</translation>
    </message>
    <message>
        <source>New relations: {names}</source>
        <translation>新关系：{names}</translation>
    </message>
    <message>
        <source>Next relation or suggested link</source>
        <translation>下一个关系或建议的链接</translation>
    </message>
    <message>
        <source>No relation between {one} and {other}</source>
        <translation>{one}与{other}之间没有关系</translation>
    </message>
    <message>
        <source>No relation goes from {head} to {tail}.</source>
        <translation>没有从 {head} 到 {tail} 的关系。</translation>
    </message>
    <message>
        <source>No span on {span}</source>
        <translation>{span}上没有片段</translation>
    </message>
    <message>
        <source>Only a project for spans can have nesting, relations or chains.</source>
        <translation>只有标注片段的项目才能使用嵌套、关系或共指链。</translation>
    </message>
    <message>
        <source>Pairs in chains</source>
        <translation>共指链中的片段对</translation>
    </message>
    <message>
        <source>Put a span in a chain</source>
        <translation>将片段加入共指链</translation>
    </message>
    <message>
        <source>Put the span in a chain with the one chosen next</source>
        <translation>将该片段与下一个选中的片段放入同一共指链</translation>
    </message>
    <message>
        <source>Records: a row for each relation</source>
        <translation>记录：每个关系一行</translation>
    </message>
    <message>
        <source>Reject a suggested link</source>
        <translation>拒绝建议的链接</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Relations and chains</source>
        <translation>关系与共指链</translation>
    </message>
    <message>
        <source>Relations left out, since the project has none</source>
        <translation>因项目未启用关系而略去的关系</translation>
    </message>
    <message>
        <source>Relations left out, since they do not join two spans that were read</source>
        <translation>因未连接两个已读入的片段而略去的关系</translation>
    </message>
    <message>
        <source>Relations left out, since they were deleted here (add those, and merge again)</source>
        <translation>因已在此处删除而略去的关系（请重新添加后再合并）</translation>
    </message>
    <message>
        <source>Relations that this format cannot hold</source>
        <translation>此格式无法保存的关系</translation>
    </message>
    <message>
        <source>Results that are not spans, such as choices, left out</source>
        <translation>略去的非片段结果（如选项）</translation>
    </message>
    <message>
        <source>Rows whose links were left out, since their spans are not as listed</source>
        <translation>因片段与原列表不符而略去链接的行</translation>
    </message>
    <message>
        <source>Select a span first.</source>
        <translation>请先选择一个片段。</translation>
    </message>
    <message>
        <source>Select a span that is in a chain first.</source>
        <translation>请先选择共指链中的一个片段。</translation>
    </message>
    <message>
        <source>Shared links</source>
        <translation>共同链接</translation>
    </message>
    <message>
        <source>Some spans are in chains. Take them out first.</source>
        <translation>有些片段在共指链中。请先将其移出。</translation>
    </message>
    <message>
        <source>Some spans lie inside others. Delete those first.</source>
        <translation>有些片段位于其他片段之内。请先删除它们。</translation>
    </message>
    <message>
        <source>Start a relation at the span, or end it there</source>
        <translation>从该片段开始关系，或在此结束</translation>
    </message>
    <message>
        <source>Switch chains</source>
        <translation>切换共指链</translation>
    </message>
    <message>
        <source>Switch nested spans</source>
        <translation>切换嵌套片段</translation>
    </message>
    <message>
        <source>Take a span out of its chain</source>
        <translation>将片段移出共指链</translation>
    </message>
    <message>
        <source>Take the span out of its chain</source>
        <translation>将该片段移出共指链</translation>
    </message>
    <message>
        <source>There is no relation “{name}”. Add it first, or choose another.</source>
        <translation>没有关系“{name}”。请先添加，或另选一个。</translation>
    </message>
    <message>
        <source>This project has no chains. Turn them on in the Project menu.</source>
        <translation>此项目未启用共指链。请在“项目”菜单中启用。</translation>
    </message>
    <message>
        <source>This project has no relations. Write records instead.</source>
        <translation>此项目没有关系。请改为导出记录。</translation>
    </message>
    <message>
        <source>To take what was left out, turn on nested spans or chains, or add a relation, in the Project menu, and import again with --replace. A new project takes them all.</source>
        <translation>若要导入被略去的内容，请在“项目”菜单中启用嵌套片段或共指链，或添加一个关系，然后用 --replace 重新导入。新项目会全部导入。</translation>
    </message>
    <message>
        <source>{model} on nesting and links</source>
        <translation>{model} 的嵌套与链接</translation>
    </message>
    <message>
        <source>{name} does not go from {head} to {tail}.</source>
        <translation>{name} 不能从 {head} 指向 {tail}。</translation>
    </message>
    <message>
        <source>{name}, from {head} to {tail}</source>
        <translation>{name}，从{head}到{tail}</translation>
    </message>
    <message>
        <source>{name}: one download of {size:,} MB from {hub}</source>
        <translation>{name}：从 {hub} 下载一次，共 {size:,} MB</translation>
    </message>
    <message>
        <source>Files whose offsets were not read as characters</source>
        <translation>偏移不按字符计算的文件</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>A property, with its rooms, floors and papers</source>
        <translation>房产，含房间、楼层和产权</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>All rows: {count:,}</source>
        <translation>全部行：{count:,}</translation>
    </message>
    <message>
        <source>An annotation has no “result”. Export from Label Studio again, as JSON.</source>
        <translation>有标注缺少“result”。请从 Label Studio 重新导出为 JSON。</translation>
    </message>
    <message>
        <source>Area, m²</source>
        <translation>面积（m²）</translation>
    </message>
    <message>
        <source>Bathrooms</source>
        <translation>卫生间</translation>
    </message>
    <message>
        <source>Bedrooms</source>
        <translation>卧室</translation>
    </message>
    <message>
        <source>Between the table and the text</source>
        <translation>在表格与文本之间切换</translation>
    </message>
    <message>
        <source>Cells with an error, read as empty</source>
        <translation>含错误值的单元格，已按空白读取</translation>
    </message>
    <message>
        <source>Comments and headers left out</source>
        <translation>已略过的注释和表头</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>分歧</translation>
    </message>
    <message>
        <source>Disputes to settle on the Review page: {count:,}</source>
        <translation>待在“审核”页裁定的分歧：{count:,}</translation>
    </message>
    <message>
        <source>District</source>
        <translation>郡县</translation>
    </message>
    <message>
        <source>Document numbers</source>
        <translation>文档编号</translation>
    </message>
    <message>
        <source>Documents changed both here and in the file, with both versions kept</source>
        <translation>在此处和文件中都有改动的文档，两个版本均已保留</translation>
    </message>
    <message>
        <source>Documents deleted in the other copy, which stay here</source>
        <translation>在另一副本中已删除、此处仍保留的文档</translation>
    </message>
    <message>
        <source>Documents left untagged, since a pattern ran too long</source>
        <translation>因模式运行过久而未标注的文档</translation>
    </message>
    <message>
        <source>Documents that have changed here since the file was exported, and stay so</source>
        <translation>导出文件后在此处有改动、保持不变的文档</translation>
    </message>
    <message>
        <source>Documents that one annotator changed in two copies, with both kept</source>
        <translation>同一标注者在两个副本中都改过的文档，两者均已保留</translation>
    </message>
    <message>
        <source>Documents that were excluded, with their work kept</source>
        <translation>被排除的文档，其标注已保留</translation>
    </message>
    <message>
        <source>Documents that were flagged</source>
        <translation>被标记的文档</translation>
    </message>
    <message>
        <source>Documents updated from the file</source>
        <translation>已按文件更新的文档</translation>
    </message>
    <message>
        <source>Documents with newly typed values</source>
        <translation>有新输入值的文档</translation>
    </message>
    <message>
        <source>Documents written without the values typed into their records</source>
        <translation>写入时未含手动输入值的文档</translation>
    </message>
    <message>
        <source>Empty the cell</source>
        <translation>清空单元格</translation>
    </message>
    <message>
        <source>Files whose spans were read as having inclusive ends</source>
        <translation>片段终点按包含在内（inclusive）读取的文件</translation>
    </message>
    <message>
        <source>Files written under another name, since a different file has theirs</source>
        <translation>因已有内容不同的同名文件而改名写出的文件</translation>
    </message>
    <message>
        <source>Filter this column…</source>
        <translation>筛选此列…</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>层数</translation>
    </message>
    <message>
        <source>Frontage, m</source>
        <translation>面宽（米）</translation>
    </message>
    <message>
        <source>Further faults: {count:,}</source>
        <translation>其他错误：{count:,}</translation>
    </message>
    <message>
        <source>Hidden sheets passed over</source>
        <translation>已跳过的隐藏工作表</translation>
    </message>
    <message>
        <source>Its regions are of the type “{kind}”, and only “labels” on plain text can be read.</source>
        <translation>其区域类型为“{kind}”，只能读取纯文本上的“labels”。</translation>
    </message>
    <message>
        <source>Label columns</source>
        <translation>标签列</translation>
    </message>
    <message>
        <source>Labels merged or deleted in the other copy, which stay here</source>
        <translation>在另一副本中已合并或删除、此处仍保留的标签</translation>
    </message>
    <message>
        <source>Last token</source>
        <translation>最后一个词元</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>Left out: {fault}</source>
        <translation>已略过：{fault}</translation>
    </message>
    <message>
        <source>Likely mistakes</source>
        <translation>疑似错误</translation>
    </message>
    <message>
        <source>Lines above the header left out</source>
        <translation>略去的表头上方的行</translation>
    </message>
    <message>
        <source>Live learning is off, so the model is as it was last trained.</source>
        <translation>实时学习已关闭，模型保持上次训练时的状态。</translation>
    </message>
    <message>
        <source>Longest word from the left</source>
        <translation>正向最大匹配</translation>
    </message>
    <message>
        <source>Longest word from the right</source>
        <translation>逆向最大匹配</translation>
    </message>
    <message>
        <source>Maximum-entropy Markov model</source>
        <translation>最大熵马尔可夫模型</translation>
    </message>
    <message>
        <source>Mended</source>
        <translation>改对</translation>
    </message>
    <message>
        <source>Merge the label {source} into {target}</source>
        <translation>将标签 {source} 并入 {target}</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>遗漏</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Money in đồng</source>
        <translation>金额（越南盾）</translation>
    </message>
    <message>
        <source>More for this document</source>
        <translation>此文档的更多操作</translation>
    </message>
    <message>
        <source>Most frequent tag, then learned corrections</source>
        <translation>最常见标记，再用学到的规则修正</translation>
    </message>
    <message>
        <source>Most probable pairs of words</source>
        <translation>概率最大的二元词序列</translation>
    </message>
    <message>
        <source>Most probable words</source>
        <translation>概率最大的词序列</translation>
    </message>
    <message>
        <source>Move the span&apos;s end left</source>
        <translation>片段终点左移</translation>
    </message>
    <message>
        <source>Move the span&apos;s end right</source>
        <translation>片段终点右移</translation>
    </message>
    <message>
        <source>Move the span&apos;s start left</source>
        <translation>片段起点左移</translation>
    </message>
    <message>
        <source>Move the span&apos;s start right</source>
        <translation>片段起点右移</translation>
    </message>
    <message>
        <source>Moving and selecting</source>
        <translation>移动和选择</translation>
    </message>
    <message>
        <source>Multiword tokens replaced by their words</source>
        <translation>已替换为其组成词的多词词元</translation>
    </message>
    <message>
        <source>Nearly repeats document {number}</source>
        <translation>与文档 {number} 近似重复</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>新词</translation>
    </message>
    <message>
        <source>Next in the list</source>
        <translation>列表中的下一个</translation>
    </message>
    <message>
        <source>Next span or suggestion</source>
        <translation>下一个片段或建议</translation>
    </message>
    <message>
        <source>No close runner-up</source>
        <translation>没有接近的备选</translation>
    </message>
    <message>
        <source>Not back yet</source>
        <translation>尚未交回</translation>
    </message>
    <message>
        <source>Not suggested, but {chance} likely to be {label}</source>
        <translation>未建议，但有 {chance} 的可能是 {label}</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Of them, done</source>
        <translation>其中已完成</translation>
    </message>
    <message>
        <source>Of them, given new labels</source>
        <translation>其中获得新标注</translation>
    </message>
    <message>
        <source>One line down</source>
        <translation>下移一行</translation>
    </message>
    <message>
        <source>One line up</source>
        <translation>上移一行</translation>
    </message>
    <message>
        <source>One of a list of values</source>
        <translation>列表中的某个值</translation>
    </message>
    <message>
        <source>One token left</source>
        <translation>左移一个词元</translation>
    </message>
    <message>
        <source>One token right</source>
        <translation>右移一个词元</translation>
    </message>
    <message>
        <source>Only a segmentation project has new words.</source>
        <translation>只有分词项目才有新词。</translation>
    </message>
    <message>
        <source>Only crf with its built-in features takes an encoder. Add --model crf or --no-template.</source>
        <translation>只有使用内置特征的 crf 才能使用编码器。请加上 --model crf 或 --no-template。</translation>
    </message>
    <message>
        <source>Only one B line is supported. Remove this one.</source>
        <translation>只支持一行 B。请删除此行。</translation>
    </message>
    <message>
        <source>Open disputes: {count:,}</source>
        <translation>待裁定的分歧：{count:,}</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Overlapping spans left out, keeping the longer</source>
        <translation>略去的重叠片段（保留较长者）</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>产权</translation>
    </message>
    <message>
        <source>Per m², ₫</source>
        <translation>每 m²（₫）</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>电话</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Previous in the list</source>
        <translation>列表中的上一个</translation>
    </message>
    <message>
        <source>Previous span or suggestion</source>
        <translation>上一个片段或建议</translation>
    </message>
    <message>
        <source>Price, ₫</source>
        <translation>价格（₫）</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Progress at the last merge</source>
        <translation>上次合并时的进度</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>提议</translation>
    </message>
    <message>
        <source>Province</source>
        <translation>省市</translation>
    </message>
    <message>
        <source>Province since July 2025</source>
        <translation>省市（2025年7月起）</translation>
    </message>
    <message>
        <source>Quoted cells that hold what looks like further rows</source>
        <translation>引号内似乎含有其他行的单元格</translation>
    </message>
    <message>
        <source>Read as: {title} (--format {name})</source>
        <translation>读取格式：{title}（--format {name}）</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Recall of known words</source>
        <translation>登录词召回率</translation>
    </message>
    <message>
        <source>Recall of unseen words</source>
        <translation>未登录词召回率</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
    <message>
        <source>Records are written as .xlsx, .csv or .jsonl. Give {name} one of these endings.</source>
        <translation>记录可写为 .xlsx、.csv 或 .jsonl。请给 {name} 使用其中一种扩展名。</translation>
    </message>
    <message>
        <source>Records: a row for each document</source>
        <translation>记录：每个文档一行</translation>
    </message>
    <message>
        <source>Regions with no label left out</source>
        <translation>略去的无标签区域</translation>
    </message>
    <message>
        <source>Reject every suggestion</source>
        <translation>拒绝全部建议</translation>
    </message>
    <message>
        <source>Reject the suggestion or delete the span</source>
        <translation>拒绝建议或删除片段</translation>
    </message>
    <message>
        <source>Reject {count} suggestions</source>
        <translation>拒绝 {count} 条建议</translation>
    </message>
    <message>
        <source>Reject “{text}”</source>
        <translation>拒绝“{text}”</translation>
    </message>
    <message>
        <source>Rejected rows whose spans were left out</source>
        <translation>片段被略去的已拒绝行</translation>
    </message>
    <message>
        <source>Rejections taken in</source>
        <translation>已并入的拒绝记录</translation>
    </message>
    <message>
        <source>Remove the typed value</source>
        <translation>移除输入的值</translation>
    </message>
    <message>
        <source>Remove the typed {column} of document {id}</source>
        <translation>移除文档 {id} 中输入的 {column}</translation>
    </message>
    <message>
        <source>Rename the label {old} to {new}</source>
        <translation>将标签 {old} 改名为 {new}</translation>
    </message>
    <message>
        <source>Rent a month, ₫</source>
        <translation>月租（₫）</translation>
    </message>
    <message>
        <source>Reopen document {id}</source>
        <translation>重新打开文档 {id}</translation>
    </message>
    <message>
        <source>Reorder the labels</source>
        <translation>调整标签顺序</translation>
    </message>
    <message>
        <source>Repeat of</source>
        <translation>重复自</translation>
    </message>
    <message>
        <source>Repeated header rows left out</source>
        <translation>略去的重复表头行</translation>
    </message>
    <message>
        <source>Repeated spans kept once</source>
        <translation>只保留一次的重复片段</translation>
    </message>
    <message>
        <source>Repeats could not be looked for again. See that there is room in {folder}.</source>
        <translation>无法重新查找重复项。请确认 {folder} 中还有空间。</translation>
    </message>
    <message>
        <source>Repeats document {number}</source>
        <translation>与文档 {number} 重复</translation>
    </message>
    <message>
        <source>Resize the span “{text}”</source>
        <translation>调整片段“{text}”的边界</translation>
    </message>
    <message>
        <source>Results under an unknown name left out</source>
        <translation>名称未知、已略过的结果</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>审核</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Row {row} is out of reach. Rows run from -8 to 8.</source>
        <translation>行 {row} 超出范围。行的范围是 -8 到 8。</translation>
    </message>
    <message>
        <source>Rows left out, since they are not done</source>
        <translation>因未完成而略去的行</translation>
    </message>
    <message>
        <source>Rows where half an emoji was replaced by �</source>
        <translation>半个表情符号被替换为 � 的行</translation>
    </message>
    <message>
        <source>Rows whose state is not one of Spanloom’s, kept as a column</source>
        <translation>state 不是 Spanloom 状态、保留为列的行</translation>
    </message>
    <message>
        <source>Rows whose stray quote was kept as text</source>
        <translation>多余引号被保留为文本的行</translation>
    </message>
    <message>
        <source>Rows whose token is a space left out</source>
        <translation>略去的词元为空格的行</translation>
    </message>
    <message>
        <source>Rows with fewer cells than the header</source>
        <translation>单元格少于表头的行</translation>
    </message>
    <message>
        <source>Rows with no spans that came in as new (--empty done makes them done)</source>
        <translation>没有片段、按新文档导入的行（--empty done 可视为已完成）</translation>
    </message>
    <message>
        <source>Rows with no text</source>
        <translation>没有文本的行</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Rules on the done documents</source>
        <translation>规则在已完成文档上的表现</translation>
    </message>
    <message>
        <source>Rules, in the order they apply</source>
        <translation>规则（按应用顺序）</translation>
    </message>
    <message>
        <source>Runner-up: “{text}” as {label}, {chance}</source>
        <translation>备选：“{text}”为 {label}，{chance}</translation>
    </message>
    <message>
        <source>Say what to write with --format. Choose one of: {choices}.</source>
        <translation>请用 --format 指明要写出什么。可选：{choices}。</translation>
    </message>
    <message>
        <source>Say which label the words have, with --label.</source>
        <translation>请用 --label 指明这些词的标签。</translation>
    </message>
    <message>
        <source>Say why it is suggested</source>
        <translation>说明建议的理由</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Second-order hidden Markov model (TnT)</source>
        <translation>二阶隐马尔可夫模型（TnT）</translation>
    </message>
    <message>
        <source>Select a character to the left</source>
        <translation>向左选一个字符</translation>
    </message>
    <message>
        <source>Select a character to the right</source>
        <translation>向右选一个字符</translation>
    </message>
    <message>
        <source>Select a token to the left</source>
        <translation>向左选一个词元</translation>
    </message>
    <message>
        <source>Select a token to the right</source>
        <translation>向右选一个词元</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>取消选择</translation>
    </message>
    <message>
        <source>Select the whole text</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Sentences tagged only in the column that was not chosen, UPOS or XPOS</source>
        <translation>只在未选的列（UPOS 或 XPOS）中有标记的句子</translation>
    </message>
    <message>
        <source>Sentences whose words do not spell their text, which was left out</source>
        <translation>词与原文不符、原文已略去的句子</translation>
    </message>
    <message>
        <source>Sentences with entities in the MISC column that were left out</source>
        <translation>MISC 列中有实体被略过的句子</translation>
    </message>
    <message>
        <source>Sequences whose tags were mended, such as an I- that opens a span</source>
        <translation>标记被修补的序列（如以 I- 开头的片段）</translation>
    </message>
    <message>
        <source>Settle document {id}</source>
        <translation>裁定文档 {id}</translation>
    </message>
    <message>
        <source>Several columns hold labels: {names}. Choose with --label-column.</source>
        <translation>多个列含有标签：{names}。请用 --label-column 选择。</translation>
    </message>
    <message>
        <source>Shared spans</source>
        <translation>共同片段</translation>
    </message>
    <message>
        <source>Sheets without the text columns passed over</source>
        <translation>跳过的没有文本列的工作表</translation>
    </message>
    <message>
        <source>Show only the selected span&apos;s label, or all again</source>
        <translation>只显示所选片段的标签，或重新全部显示</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Skip document {id}</source>
        <translation>跳过文档 {id}</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Span F1</source>
        <translation>片段 F1</translation>
    </message>
    <message>
        <source>Spanloom cannot keep its backups and settings in {folder}: {reason}. Make that a folder that you can write to, or set SPANLOOM_HOME to another.</source>
        <translation>Spanloom 无法在 {folder} 中保存备份和设置：{reason}。请确保它是可写入的文件夹，或将 SPANLOOM_HOME 设为其他文件夹。</translation>
    </message>
    <message>
        <source>Spanloom model</source>
        <translation>Spanloom 模型</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Spans cannot be placed in joined columns. Name the one --text-column they are in.</source>
        <translation>无法在合并的列中定位片段。请用 --text-column 指明它们所在的那一列。</translation>
    </message>
    <message>
        <source>Spans left out, since their labels were deleted here (add those, and merge again)</source>
        <translation>因标签已在此处删除而略去的片段（请添加这些标签后再合并）</translation>
    </message>
    <message>
        <source>Spans that begin or end inside a word</source>
        <translation>起止于词中间的片段</translation>
    </message>
    <message>
        <source>Spans trimmed of the whitespace at their edges</source>
        <translation>去掉了首尾空白的片段</translation>
    </message>
    <message>
        <source>Spans with no text left out</source>
        <translation>略去的空片段</translation>
    </message>
    <message>
        <source>Split the word</source>
        <translation>切开此词</translation>
    </message>
    <message>
        <source>Split “{text}”</source>
        <translation>切开“{text}”</translation>
    </message>
    <message>
        <source>Spoiled</source>
        <translation>改错</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>进行中</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>Strongest features</source>
        <translation>最强特征</translation>
    </message>
    <message>
        <source>Strongest transitions</source>
        <translation>最强转移</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议的</translation>
    </message>
    <message>
        <source>Suggested as {label}, with no measure of confidence</source>
        <translation>建议为 {label}，没有置信度</translation>
    </message>
    <message>
        <source>Suggested as {label}, {chance} sure</source>
        <translation>建议为 {label}，把握 {chance}</translation>
    </message>
    <message>
        <source>Suggested by</source>
        <translation>建议来源</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Switch Baum-Welch</source>
        <translation>开关 Baum-Welch</translation>
    </message>
    <message>
        <source>Tables with no header, where each whole row became a document</source>
        <translation>没有表头、每一整行成为一个文档的表格</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Tagging, s</source>
        <translation>标注（秒）</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Take the first version</source>
        <translation>采用第一个版本</translation>
    </message>
    <message>
        <source>Take the model&apos;s next reading of the span</source>
        <translation>采用模型对该片段的下一种解读</translation>
    </message>
    <message>
        <source>Take the second version</source>
        <translation>采用第二个版本</translation>
    </message>
    <message>
        <source>Template, line {line}: {cause}</source>
        <translation>模板第 {line} 行：{cause}</translation>
    </message>
    <message>
        <source>Test files that are not from this export, and may share documents with it</source>
        <translation>不属于本次导出、可能与其含有相同文档的测试文件</translation>
    </message>
    <message>
        <source>Text columns</source>
        <translation>文本列</translation>
    </message>
    <message>
        <source>That model is no longer kept. Choose a later one, or retrain.</source>
        <translation>该模型已不再保留。请选择较新的模型，或重新训练。</translation>
    </message>
    <message>
        <source>The JSON is nested more than {limit} levels deep. Flatten it.</source>
        <translation>JSON 嵌套超过 {limit} 层。请将其展平。</translation>
    </message>
    <message>
        <source>The backup of {time} is restored ({counts}).</source>
        <translation>已恢复 {time} 的备份（{counts}）。</translation>
    </message>
    <message>
        <source>The backup {path} cannot be read. Choose another.</source>
        <translation>无法读取备份 {path}。请另选一个。</translation>
    </message>
    <message>
        <source>The default encoder goes by the language. Give one with --language.</source>
        <translation>默认编码器取决于语言。请用 --language 指定。</translation>
    </message>
    <message>
        <source>The disk that holds {path} is full or cannot be reached. Free some space or reconnect it, then try again. All earlier work is safe.</source>
        <translation>{path} 所在的磁盘已满或无法访问。请腾出空间或重新连接后再试。之前的工作都是安全的。</translation>
    </message>
    <message>
        <source>The download of {name} was damaged, and has been thrown away. Try again.</source>
        <translation>{name} 的下载文件已损坏并被丢弃。请重试。</translation>
    </message>
    <message>
        <source>The encoder in {folder} is damaged. Delete that folder, and get the encoder again.</source>
        <translation>{folder} 中的编码器已损坏。请删除该文件夹后重新获取。</translation>
    </message>
    <message>
        <source>The encoder {name} could not be downloaded from {hub} ({cause}). Check its name, the network and the room on the disk. Another try carries on where this one stopped.</source>
        <translation>无法从 {hub} 下载编码器 {name}（{cause}）。请检查名称、网络和磁盘空间。重试时会从中断处继续。</translation>
    </message>
    <message>
        <source>The encoder {name} is not on this machine, so the plain CRF is used. `spanloom fetch-encoder {source}` gets it.</source>
        <translation>本机没有编码器 {name}，因此使用普通 CRF。可用 `spanloom fetch-encoder {source}` 获取。</translation>
    </message>
    <message>
        <source>The file ends in the middle of its list. Export or copy it again.</source>
        <translation>文件在列表中途结束。请重新导出或复制。</translation>
    </message>
    <message>
        <source>The file is damaged: {detail}</source>
        <translation>文件已损坏：{detail}</translation>
    </message>
    <message>
        <source>The format “{name}” cannot be used here. Choose one of: {choices}.</source>
        <translation>此处不能使用格式“{name}”。可选：{choices}。</translation>
    </message>
    <message>
        <source>The inherited model {name} cannot learn more, so it is as the lead trained it.</source>
        <translation>继承的模型 {name} 无法继续学习，因此保持负责人训练时的状态。</translation>
    </message>
    <message>
        <source>The key {key} belongs to {name}. Choose another.</source>
        <translation>按键 {key} 属于 {name}。请另选。</translation>
    </message>
    <message>
        <source>The labels are not in CLUENER’s shape, {shape}. Correct them.</source>
        <translation>标签不符合 CLUENER 的结构 {shape}。请修正。</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The model has no other reading of this.</source>
        <translation>模型对此没有其他解读。</translation>
    </message>
    <message>
        <source>The model is pinned: {name} of {date}, which learned from {count:,} documents. Retraining lets go of it.</source>
        <translation>模型已固定：{date} 的 {name}，学习过 {count:,} 篇文档。重新训练会取消固定。</translation>
    </message>
    <message>
        <source>The model {name} cannot use a template. Choose crf or crfsuite.</source>
        <translation>模型 {name} 不能使用模板。请选择 crf 或 crfsuite。</translation>
    </message>
    <message>
        <source>The model, which has beaten the rules</source>
        <translation>模型（已胜过规则）</translation>
    </message>
    <message>
        <source>The number of columns is {found} here and {expected} at the top of the file. Write _ for a space in a token and for an empty cell.</source>
        <translation>此处有 {found} 列，而文件开头有 {expected} 列。词元中的空格和空单元格请写作 _。</translation>
    </message>
    <message>
        <source>The offset {value} is not a whole number. Correct it.</source>
        <translation>偏移量 {value} 不是整数。请修正。</translation>
    </message>
    <message>
        <source>The offsets in “{column}” give spans such as {found}, and may mean something else. Say what they count with --offsets code-points, utf-16, bytes or words, and give --ends exclusive or inclusive.</source>
        <translation>“{column}”中的偏移得到的片段如 {found}，可能另有含义。请用 --offsets code-points、utf-16、bytes 或 words 说明单位，并指定 --ends exclusive 或 inclusive。</translation>
    </message>
    <message>
        <source>The output is in {folder}. Move it out before that folder is read again.</source>
        <translation>输出位于 {folder} 中。再次读取该文件夹之前，请先将其移出。</translation>
    </message>
    <message>
        <source>The pattern “{name}” is not a regular expression: {cause}.</source>
        <translation>模式“{name}”不是有效的正则表达式：{cause}。</translation>
    </message>
    <message>
        <source>The pattern “{name}” of the label {label} ran too long and was stopped. Edit it under Rules: the usual cause is a repeat inside a repeat, such as (a+)+.</source>
        <translation>标签 {label} 的模式“{name}”运行过久，已被停止。请在“规则”中修改：常见原因是嵌套重复，如 (a+)+。</translation>
    </message>
    <message>
        <source>The pattern “{name}” repeats too many times. Use + or a smaller count.</source>
        <translation>模式“{name}”重复次数过多。请用 + 或较小的次数。</translation>
    </message>
    <message>
        <source>The preset {name} needs the language {language} and the task {task}.</source>
        <translation>预设 {name} 需要语言 {language} 和任务 {task}。</translation>
    </message>
    <message>
        <source>The process that makes suggestions keeps stopping, perhaps for lack of memory. Your work is safe, and you can go on labelling.</source>
        <translation>生成建议的进程反复退出，可能是内存不足。你的工作是安全的，可以继续标注。</translation>
    </message>
    <message>
        <source>The project was changed in a way that clashes with this. Nothing was done: try again.</source>
        <translation>项目的改动与此操作冲突。未做任何更改，请重试。</translation>
    </message>
    <message>
        <source>The same words followed in other places: {count}</source>
        <translation>其他位置的相同词语已一并修正：{count}</translation>
    </message>
    <message>
        <source>Trigram HMM</source>
        <translation>二阶 HMM</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>输入值</translation>
    </message>
    <message>
        <source>Type the {column} of document {id}</source>
        <translation>输入文档 {id} 的 {column}</translation>
    </message>
    <message>
        <source>Up to, ₫</source>
        <translation>最高（₫）</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Ward</source>
        <translation>坊社</translation>
    </message>
    <message>
        <source>Ward since July 2025</source>
        <translation>坊社（2025年7月起）</translation>
    </message>
    <message>
        <source>Word bigrams</source>
        <translation>词二元模型</translation>
    </message>
    <message>
        <source>Word unigrams</source>
        <translation>词一元模型</translation>
    </message>
    <message>
        <source>apartment</source>
        <translation>公寓</translation>
    </message>
    <message>
        <source>certificate</source>
        <translation>有产权证</translation>
    </message>
    <message>
        <source>certificate pending</source>
        <translation>产权证待办</translation>
    </message>
    <message>
        <source>commercial</source>
        <translation>商用</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>contains “{text}”</source>
        <translation>包含“{text}”</translation>
    </message>
    <message>
        <source>disputed</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>存疑</translation>
    </message>
    <message>
        <source>east</source>
        <translation>东</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>为空</translation>
    </message>
    <message>
        <source>for rent</source>
        <translation>出租</translation>
    </message>
    <message>
        <source>for sale</source>
        <translation>出售</translation>
    </message>
    <message>
        <source>house</source>
        <translation>住宅</translation>
    </message>
    <message>
        <source>informal papers</source>
        <translation>非正式文书</translation>
    </message>
    <message>
        <source>land</source>
        <translation>土地</translation>
    </message>
    <message>
        <source>north</source>
        <translation>北</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>东北</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>西北</translation>
    </message>
    <message>
        <source>not empty</source>
        <translation>非空</translation>
    </message>
    <message>
        <source>room</source>
        <translation>单间</translation>
    </message>
    <message>
        <source>sale contract</source>
        <translation>买卖合同</translation>
    </message>
    <message>
        <source>shared certificate</source>
        <translation>共有产权证</translation>
    </message>
    <message>
        <source>south</source>
        <translation>南</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>东南</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>西南</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>the ad is for several properties, and the values are of one</source>
        <translation>该广告包含多处房产，各项数值取自其中一处</translation>
    </message>
    <message>
        <source>the price is too high for the area</source>
        <translation>价格相对于面积过高</translation>
    </message>
    <message>
        <source>villa</source>
        <translation>别墅</translation>
    </message>
    <message>
        <source>wanted</source>
        <translation>求购求租</translation>
    </message>
    <message>
        <source>west</source>
        <translation>西</translation>
    </message>
    <message>
        <source>{column} is inferred from “{text}”</source>
        <translation>{column} 由“{text}”推断得出</translation>
    </message>
    <message>
        <source>{column} is the price per m² times the area</source>
        <translation>{column} 为每平方米单价乘以面积</translation>
    </message>
    <message>
        <source>{count:,} of {total:,} rows, as filtered</source>
        <translation>筛选出的 {count:,} 行，共 {total:,} 行</translation>
    </message>
    <message>
        <source>{file} is a project, whose work is merged as it is. Leave out --map, --suggestions and --replace.</source>
        <translation>{file} 是项目，其内容按原样合并。请去掉 --map、--suggestions 和 --replace。</translation>
    </message>
    <message>
        <source>The project&apos;s dictionaries and patterns</source>
        <translation>项目的词典和模式</translation>
    </message>
    <message>
        <source>Likeliest error, then the next</source>
        <translation>最可能的错误，再按到下一个</translation>
    </message>
    <message>
        <source>Live CRF</source>
        <translation>在线 CRF</translation>
    </message>
    <message>
        <source>Maximum entropy</source>
        <translation>最大熵</translation>
    </message>
    <message>
        <source>Press Enter again to confirm the document.</source>
        <translation>再按一次 Enter 确认文档。</translation>
    </message>
    <message>
        <source>The row holds the path of its text, {path}, and not the text. Put the text in its place.</source>
        <translation>该行存放的是文本的路径 {path}，而非文本本身。请换成文本。</translation>
    </message>
    <message>
        <source>The row is too long: it may have {limit:,} characters. Split it into smaller ones.</source>
        <translation>该行过长：最多 {limit:,} 个字符。请拆分。</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The rules, and the model where none matches</source>
        <translation>规则；无匹配处由模型补充</translation>
    </message>
    <message>
        <source>The rules, corrected by the model</source>
        <translation>规则，由模型修正</translation>
    </message>
    <message>
        <source>The same CRF, fitted exactly by CRFsuite</source>
        <translation>同一个 CRF，由 CRFsuite 精确拟合</translation>
    </message>
    <message>
        <source>The sheet “{sheet}” reaches as far as {cell}, and is nearly all empty. Delete the stray cells below or beside its table.</source>
        <translation>工作表“{sheet}”一直延伸到 {cell}，但几乎全是空的。请删除表格下方或旁边的零散单元格。</translation>
    </message>
    <message>
        <source>The span {start}–{end} ({label}) is outside its text, which runs from 0 to {length}, or ends before it starts. Correct its offsets.</source>
        <translation>片段 {start}–{end}（{label}）超出正文范围（0 到 {length}），或终点在起点之前。请修正偏移量。</translation>
    </message>
    <message>
        <source>The span {start}–{end} lies outside document {id}, whose length is {length}.</source>
        <translation>片段 {start}–{end} 超出了文档 {id}，其长度为 {length}。</translation>
    </message>
    <message>
        <source>The span {start}–{end} should read {quote}, but the text there is {found}. Export the file again, or correct the offsets.</source>
        <translation>片段 {start}–{end} 应为 {quote}，但该处是 {found}。请重新导出文件，或修正偏移量。</translation>
    </message>
    <message>
        <source>The stored model is damaged. Retrain to replace it.</source>
        <translation>保存的模型已损坏。请重新训练以替换它。</translation>
    </message>
    <message>
        <source>The table {name} refers to rows that are missing.</source>
        <translation>表 {name} 引用了缺失的行。</translation>
    </message>
    <message>
        <source>The tag alone</source>
        <translation>仅标记本身</translation>
    </message>
    <message>
        <source>The tag {tag} is not in the BIO, BIOES, BILOU or BMES scheme. Correct it, or use a pos project, which takes any tags as they are.</source>
        <translation>标记 {tag} 不属于 BIO、BIOES、BILOU 或 BMES 方案。请修正，或改用 pos 项目，它原样接受任何标记。</translation>
    </message>
    <message>
        <source>The tags in “{name}” are numbers. Give the names of them all, in order from 0, as in --tag-names O,B-PER,I-PER.</source>
        <translation>“{name}”中的标记是数字。请从 0 起依次给出全部名称，如 --tag-names O,B-PER,I-PER。</translation>
    </message>
    <message>
        <source>The template is written to {name}. Give the data another name.</source>
        <translation>模板将写入 {name}。请给数据另取名称。</translation>
    </message>
    <message>
        <source>The template reads column {column}, which “{text}” does not have for every token. Use a column file that has it, or change the template.</source>
        <translation>模板要读取第 {column} 列，但“{text}”并非每个词元都有。请使用含该列的文件，或修改模板。</translation>
    </message>
    <message>
        <source>The test file would replace {path}, which no export wrote, or which has been changed since. Move it away, or choose another output.</source>
        <translation>测试文件将覆盖 {path}，而该文件并非导出所生成，或此后已被修改。请将其移走，或另选输出文件。</translation>
    </message>
    <message>
        <source>The test share is {share}. Give one between 0 and 1, such as 0.2.</source>
        <translation>测试占比为 {share}。请给出 0 到 1 之间的数，如 0.2。</translation>
    </message>
    <message>
        <source>The text holds half a character ({character}), which cannot be stored. Remove it.</source>
        <translation>文本含有半个字符（{character}），无法保存。请删除它。</translation>
    </message>
    <message>
        <source>The text is a list or an object, not a string. Name another --text-column.</source>
        <translation>正文是列表或对象而非字符串。请另指定 --text-column。</translation>
    </message>
    <message>
        <source>The text is too long: a document may have {limit:,} characters. Split it into smaller ones.</source>
        <translation>文本过长：一个文档最多 {limit:,} 个字符。请拆分。</translation>
    </message>
    <message>
        <source>The work stopped before it was finished, perhaps for lack of memory. Nothing was changed. Close other programs and try again.</source>
        <translation>任务未完成即停止，可能是内存不足。没有任何更改。请关闭其他程序后重试。</translation>
    </message>
    <message>
        <source>There are more annotators than new documents ({count}). Name fewer, or import more first.</source>
        <translation>标注员人数多于新文档数（{count}）。请减少人数，或先导入更多文档。</translation>
    </message>
    <message>
        <source>There are no words to match yet. Confirm a document, or import a word list.</source>
        <translation>还没有可匹配的词。请确认一个文档，或导入词表。</translation>
    </message>
    <message>
        <source>There is a label {name} already. Choose another name, or merge the two.</source>
        <translation>已有标签 {name}。请另取名称，或合并两者。</translation>
    </message>
    <message>
        <source>There is no U line. Add one, such as U00:%x[0,0].</source>
        <translation>没有 U 行。请添加一行，如 U00:%x[0,0]。</translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are: {names}.</source>
        <translation>没有“{name}”列。现有的列：{names}。</translation>
    </message>
    <message>
        <source>There is no encoding “{name}”. Try one of: {choices}.</source>
        <translation>没有编码“{name}”。可尝试：{choices}。</translation>
    </message>
    <message>
        <source>There is no label “{name}” to --map. The files have: {names}.</source>
        <translation>没有可供 --map 的标签“{name}”。文件中有：{names}。</translation>
    </message>
    <message>
        <source>There is no label “{name}”. Add it first, or choose another.</source>
        <translation>没有标签“{name}”。请先添加，或另选一个。</translation>
    </message>
    <message>
        <source>There is no model “{name}” for the task {task}. Choose one of: {choices}.</source>
        <translation>任务 {task} 没有模型“{name}”。可选：{choices}。</translation>
    </message>
    <message>
        <source>There is no preset “{name}”. Choose one of: {choices}.</source>
        <translation>没有预设“{name}”。可选：{choices}。</translation>
    </message>
    <message>
        <source>There is no project at {path}. Check the name, or create one.</source>
        <translation>{path} 处没有项目。请检查名称，或新建一个。</translation>
    </message>
    <message>
        <source>There is no tag scheme “{name}”. Choose one of: {choices}.</source>
        <translation>没有标记方案“{name}”。可选：{choices}。</translation>
    </message>
    <message>
        <source>There is nothing to export yet. Confirm some documents, or export unfinished ones too (--all).</source>
        <translation>还没有可导出的内容。请确认一些文档，或连同未完成的一起导出（--all）。</translation>
    </message>
    <message>
        <source>There is nothing to learn from yet. Label and confirm a document, or import labels.</source>
        <translation>还没有可学习的内容。请标注并确认一个文档，或导入标注。</translation>
    </message>
    <message>
        <source>There is nothing to learn from, as annotators disagree on every done document ({count}). Settle them on the Review page.</source>
        <translation>没有可学习的内容，因为所有已完成的文档（{count}）都有分歧。请在“审核”页裁定。</translation>
    </message>
    <message>
        <source>There is too little to compare. Label and confirm more documents first.</source>
        <translation>可比较的内容太少。请先标注并确认更多文档。</translation>
    </message>
    <message>
        <source>This is more than a workbook can hold. Write a .csv file instead.</source>
        <translation>内容超出工作簿的容量。请改写 .csv 文件。</translation>
    </message>
    <message>
        <source>This is not a brat entry, such as “T1⇥LOC 8 14⇥Quận 7”. Correct or remove it.</source>
        <translation>这不是 brat 条目（如“T1⇥LOC 8 14⇥Quận 7”）。请修正或删除。</translation>
    </message>
    <message>
        <source>This is not a regular expression: {cause}.</source>
        <translation>这不是有效的正则表达式：{cause}。</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as UTF-8 text, or name its --encoding.</source>
        <translation>这不是文本文件。请另存为 UTF-8 文本，或指定 --encoding。</translation>
    </message>
    <message>
        <source>This is not a workbook that can be read ({reason}). Save it again, with no password.</source>
        <translation>无法读取此工作簿（{reason}）。请不设密码重新保存。</translation>
    </message>
    <message>
        <source>This is not valid JSON ({reason}). Correct or remove the row.</source>
        <translation>这不是有效的 JSON（{reason}）。请修正或删除该行。</translation>
    </message>
    <message>
        <source>This is not {encoding} text. Save the file as UTF-8, or name its --encoding.</source>
        <translation>这不是 {encoding} 文本。请另存为 UTF-8，或指定 --encoding。</translation>
    </message>
    <message>
        <source>This line is not UTF-8, and the file’s encoding is unclear. Save it as UTF-8, or name its --encoding: utf-8 reads on past damaged bytes, and counts them.</source>
        <translation>此行不是 UTF-8，且无法确定文件编码。请另存为 UTF-8，或用 --encoding 指定：utf-8 会跳过损坏的字节继续读取并计数。</translation>
    </message>
    <message>
        <source>This model gives no probability for each token here. Leave out --marginals.</source>
        <translation>此模型在这里不提供每个词元的概率。请去掉 --marginals。</translation>
    </message>
    <message>
        <source>This model needs about {needed} GB of memory for these labels and documents, and {free} GB is free. Choose a lighter model such as hmm, merge rare labels, or close other programs.</source>
        <translation>对这些标签和文档，此模型约需 {needed} GB 内存，而可用内存为 {free} GB。请选择 hmm 等较轻的模型、合并罕见标签或关闭其他程序。</translation>
    </message>
    <message>
        <source>This model needs the encoder {name}, which is not on this machine. `spanloom fetch-encoder {source}` gets it. A model that is exported with --fast needs none.</source>
        <translation>此模型需要编码器 {name}，但本机没有。可用 `spanloom fetch-encoder {source}` 获取。用 --fast 导出的模型不需要编码器。</translation>
    </message>
    <message>
        <source>This model was saved by a newer Spanloom. Upgrade to use it.</source>
        <translation>此模型由更新版本的 Spanloom 保存。请升级后使用。</translation>
    </message>
    <message>
        <source>This model was trained with other weights than {source} has now, and works with no others. Train it again.</source>
        <translation>训练此模型所用的权重与 {source} 现有的不同，它无法使用其他权重。请重新训练。</translation>
    </message>
    <message>
        <source>This needs {count} or more different done documents. Confirm some more.</source>
        <translation>至少需要 {count} 个不同的已完成文档。请再确认一些。</translation>
    </message>
    <message>
        <source>This project has no model and no rules yet. Label some documents and train one.</source>
        <translation>此项目还没有模型或规则。请标注一些文档并训练。</translation>
    </message>
    <message>
        <source>This project has no rules. Add a word list or a pattern under Rules first.</source>
        <translation>此项目没有规则。请先在“规则”中添加词表或模式。</translation>
    </message>
    <message>
        <source>This regular expression ran too long and was stopped. Make it simpler.</source>
        <translation>此正则表达式运行过久，已被停止。请简化。</translation>
    </message>
    <message>
        <source>This row has {found} cells and the header has {expected}. Put quotes around cells that hold the separator.</source>
        <translation>此行有 {found} 个单元格，而表头有 {expected} 个。请给含分隔符的单元格加引号。</translation>
    </message>
    <message>
        <source>This task has no “data”. Export from Label Studio as JSON, or choose another --format.</source>
        <translation>此任务没有“data”。请从 Label Studio 导出为 JSON，或另选 --format。</translation>
    </message>
    <message>
        <source>This word has no tag yet.</source>
        <translation>这个词还没有标记。</translation>
    </message>
    <message>
        <source>Tick or untick</source>
        <translation>勾选或取消勾选</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>To</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>训练时间</translation>
    </message>
    <message>
        <source>Training, s</source>
        <translation>训练（秒）</translation>
    </message>
    <message>
        <source>Trigrams of tagged characters</source>
        <translation>字与标记的三元模型</translation>
    </message>
    <message>
        <source>Unfinished documents that this format cannot tell from done ones</source>
        <translation>此格式无法与已完成文档区分的未完成文档</translation>
    </message>
    <message>
        <source>Unflag {which}</source>
        <translation>取消{which}的旗标</translation>
    </message>
    <message>
        <source>Universal parts of speech</source>
        <translation>通用词性</translation>
    </message>
    <message>
        <source>Unknown words</source>
        <translation>未登录词</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>未署名</translation>
    </message>
    <message>
        <source>Unpaired marks kept as text</source>
        <translation>保留为文本的未配对标记</translation>
    </message>
    <message>
        <source>Vietnamese address</source>
        <translation>越南地址</translation>
    </message>
    <message>
        <source>Vietnamese phone number</source>
        <translation>越南电话号码</translation>
    </message>
    <message>
        <source>Vietnamese real-estate ads</source>
        <translation>越南语房地产广告</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What the project held is kept as its newest backup.</source>
        <translation>项目原有的内容已保存为最新的备份。</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Which column holds the text? Name it with --text-column: {names}.</source>
        <translation>哪一列是正文？请用 --text-column 指明：{names}。</translation>
    </message>
    <message>
        <source>Who suggests</source>
        <translation>建议来源</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>词</translation>
    </message>
    <message>
        <source>Words between spaces</source>
        <translation>以空格分隔的词</translation>
    </message>
    <message>
        <source>Words with several tags</source>
        <translation>兼类词</translation>
    </message>
    <message>
        <source>Words written with _ for a space</source>
        <translation>空格写作 _ 的词</translation>
    </message>
    <message>
        <source>Work left out, since its documents were deleted here</source>
        <translation>因文档已在此处删除而略去的标注</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>写备注</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>Wrote {path}</source>
        <translation>已写入 {path}</translation>
    </message>
    <message>
        <source>YEDDA</source>
        <translation>YEDDA</translation>
    </message>
    <message>
        <source>a rule that matches at “{text}”</source>
        <translation>在“{text}”处匹配的规则</translation>
    </message>
    <message>
        <source>after it, {what}</source>
        <translation>其后，{what}</translation>
    </message>
    <message>
        <source>all later changes</source>
        <translation>此后的所有更改</translation>
    </message>
    <message>
        <source>all later changes ({counts})</source>
        <translation>此后的所有更改（{counts}）</translation>
    </message>
    <message>
        <source>area_m2 is of a part or of the floors: “{text}”</source>
        <translation>area_m2 是局部或建筑面积：“{text}”</translation>
    </message>
    <message>
        <source>before it, {what}</source>
        <translation>其前，{what}</translation>
    </message>
    <message>
        <source>brat standoff</source>
        <translation>brat standoff</translation>
    </message>
    <message>
        <source>cannot read “{text}”</source>
        <translation>无法解析“{text}”</translation>
    </message>
    <message>
        <source>document {id}</source>
        <translation>文档 {id}</translation>
    </message>
    <message>
        <source>documents: {documents:,}, done: {done:,}, spans: {spans:,}</source>
        <translation>文档：{documents:,}，已完成：{done:,}，片段：{spans:,}</translation>
    </message>
    <message>
        <source>how common the label is</source>
        <translation>该标签的常见程度</translation>
    </message>
    <message>
        <source>how “{text}” begins</source>
        <translation>“{text}”的开头</translation>
    </message>
    <message>
        <source>how “{text}” ends</source>
        <translation>“{text}”的结尾</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>the dictionary&apos;s word at “{text}”</source>
        <translation>“{text}”处的词典词</translation>
    </message>
    <message>
        <source>the edge of the text</source>
        <translation>文本边缘</translation>
    </message>
    <message>
        <source>the encoder’s reading of it in its context</source>
        <translation>编码器结合上下文对它的理解</translation>
    </message>
    <message>
        <source>the folder {name}</source>
        <translation>文件夹 {name}</translation>
    </message>
    <message>
        <source>the form of “{text}”</source>
        <translation>“{text}”的形式</translation>
    </message>
    <message>
        <source>the next word</source>
        <translation>后一个词</translation>
    </message>
    <message>
        <source>the rule “{name}”</source>
        <translation>规则“{name}”</translation>
    </message>
    <message>
        <source>the template feature {name}</source>
        <translation>模板特征 {name}</translation>
    </message>
    <message>
        <source>the word before</source>
        <translation>前一个词</translation>
    </message>
    <message>
        <source>the word that opens its clause or line</source>
        <translation>所在分句或行的首词</translation>
    </message>
    <message>
        <source>the word two after</source>
        <translation>后第二个词</translation>
    </message>
    <message>
        <source>the word two before</source>
        <translation>前第二个词</translation>
    </message>
    <message>
        <source>this word</source>
        <translation>本词</translation>
    </message>
    <message>
        <source>word/tag (People’s Daily)</source>
        <translation>词/标记（人民日报）</translation>
    </message>
    <message>
        <source>words used like “{text}”</source>
        <translation>用法类似“{text}”的词</translation>
    </message>
    <message>
        <source>{column} conflicts with “{text}”</source>
        <translation>{column} 与“{text}”冲突</translation>
    </message>
    <message>
        <source>{column} is computed from “{text}”</source>
        <translation>{column} 由“{text}”算得</translation>
    </message>
    <message>
        <source>{column} is vague: “{text}”</source>
        <translation>{column} 是约数：“{text}”</translation>
    </message>
    <message>
        <source>{count} documents</source>
        <translation>{count} 个文档</translation>
    </message>
    <message>
        <source>{faults}</source>
        <translation>{faults}</translation>
    </message>
    <message>
        <source>{faults}
Nothing was imported. --skip-bad leaves these out and imports the other documents: {count:,}.</source>
        <translation>{faults}
尚未导入任何内容。--skip-bad 可略过这些并导入其余文档：{count:,}。</translation>
    </message>
    <message>
        <source>{file}, line {line}: {problem}</source>
        <translation>{file} 第 {line} 行：{problem}</translation>
    </message>
    <message>
        <source>{file}: There is no document in it. Choose another file.</source>
        <translation>{file}：其中没有文档。请另选文件。</translation>
    </message>
    <message>
        <source>{file}: {problem}</source>
        <translation>{file}：{problem}</translation>
    </message>
    <message>
        <source>{item} is not of the form word/tag. Give it a tag.</source>
        <translation>{item} 不是“词/标记”的形式。请加上标记。</translation>
    </message>
    <message>
        <source>{label}: {title}</source>
        <translation>{label}：{title}</translation>
    </message>
    <message>
        <source>{model} by label</source>
        <translation>{model}（按标签）</translation>
    </message>
    <message>
        <source>{name} cannot be merged with itself. Choose another label.</source>
        <translation>{name} 不能与自身合并。请另选标签。</translation>
    </message>
    <message>
        <source>{name}, which is on this machine</source>
        <translation>{name}，本机已有</translation>
    </message>
    <message>
        <source>{name}: one download from {hub}</source>
        <translation>{name}：从 {hub} 下载一次</translation>
    </message>
    <message>
        <source>{number} M</source>
        <translation>{number} 百万</translation>
    </message>
    <message>
        <source>{number} bn</source>
        <translation>{number} 十亿</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one}且{other}</translation>
    </message>
    <message>
        <source>{option} does not apply to these files. Leave it out.</source>
        <translation>{option} 不适用于这些文件。请去掉。</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
        <source>{path} exists already. Open it, or choose another name.</source>
        <translation>{path} 已存在。请打开它，或另取名称。</translation>
    </message>
    <message>
        <source>{path} holds no done rows with labels to score against. Choose a labelled file.</source>
        <translation>{path} 中没有带标签的已完成行可供评分。请选择已标注的文件。</translation>
    </message>
    <message>
        <source>{path} holds no words. Write one on each line.</source>
        <translation>{path} 中没有词。请每行写一个。</translation>
    </message>
    <message>
        <source>{path} is a folder. Give the name of a file.</source>
        <translation>{path} 是文件夹。请给出文件名。</translation>
    </message>
    <message>
        <source>{path} is a project for the task {task}, which this one is not.</source>
        <translation>{path} 是 {task} 任务的项目，与本项目不同。</translation>
    </message>
    <message>
        <source>{path} is a project’s name, and would be overwritten. Choose another.</source>
        <translation>{path} 是项目的名称，会被覆盖。请另选。</translation>
    </message>
    <message>
        <source>{path} is already in use. Give the name of a new or empty folder.</source>
        <translation>{path} 已被占用。请给出新的或空的文件夹。</translation>
    </message>
    <message>
        <source>{path} is being read, and would be overwritten. Choose another output.</source>
        <translation>{path} 正被读取，会被覆盖。请另选输出。</translation>
    </message>
    <message>
        <source>{path} is damaged. Restore a backup, with Restore in the window or `spanloom restore`.</source>
        <translation>{path} 已损坏。请用窗口中的“恢复”或 `spanloom restore` 恢复备份。</translation>
    </message>
    <message>
        <source>{path} is from an older Spanloom. Open it once, to bring it up to date.</source>
        <translation>{path} 来自旧版 Spanloom。请打开一次以更新。</translation>
    </message>
    <message>
        <source>{path} is locked by another program. Close that program or let it finish, then try again.</source>
        <translation>{path} 被其他程序锁定。请关闭该程序或等它结束后重试。</translation>
    </message>
    <message>
        <source>{path} is not a Spanloom model, or it is damaged. Export it again.</source>
        <translation>{path} 不是 Spanloom 模型，或已损坏。请重新导出。</translation>
    </message>
    <message>
        <source>{path} is not a Spanloom project. Choose a .spanloom file.</source>
        <translation>{path} 不是 Spanloom 项目。请选择 .spanloom 文件。</translation>
    </message>
    <message>
        <source>{path} is this very project. Choose another file.</source>
        <translation>{path} 就是本项目。请另选文件。</translation>
    </message>
    <message>
        <source>{path} or its folder is read-only. Copy the project to a folder that you can write to.</source>
        <translation>{path} 或其文件夹是只读的。请把项目复制到可写的文件夹。</translation>
    </message>
    <message>
        <source>{path} was made by a newer Spanloom. Update Spanloom to open it.</source>
        <translation>{path} 由更新版本的 Spanloom 创建。请更新后再打开。</translation>
    </message>
    <message>
        <source>{place} ends in “{value}”</source>
        <translation>{place}以“{value}”结尾</translation>
    </message>
    <message>
        <source>{place} has the shape “{value}”</source>
        <translation>{place}的形式为“{value}”</translation>
    </message>
    <message>
        <source>{place} is outside the text</source>
        <translation>{place}在文本之外</translation>
    </message>
    <message>
        <source>{place} is tagged {value}</source>
        <translation>{place}的标记为 {value}</translation>
    </message>
    <message>
        <source>{place} is “{value}”</source>
        <translation>{place}是“{value}”</translation>
    </message>
    <message>
        <source>{source} has no {file}. An encoder needs these files: {files}.</source>
        <translation>{source} 中没有 {file}。编码器需要这些文件：{files}。</translation>
    </message>
    <message>
        <source>{source} is damaged, or is no BERT or XLM-RoBERTa checkpoint ({cause}).</source>
        <translation>{source} 已损坏，或不是 BERT 或 XLM-RoBERTa 检查点（{cause}）。</translation>
    </message>
    <message>
        <source>{span} is in a chain with {others}</source>
        <translation>{span}与{others}在同一条共指链中</translation>
    </message>
    <message>
        <source>{span} is in no chain with an earlier span</source>
        <translation>{span}不与前面的任何片段同链</translation>
    </message>
    <message>
        <source>{span} is not a span. Write it as [start, end, label].</source>
        <translation>{span} 不是片段。请写作 [start, end, label]。</translation>
    </message>
    <message>
        <source>{span} is {label}</source>
        <translation>{span}是 {label}</translation>
    </message>
    <message>
        <source>{span} is {label}, inside {outer}</source>
        <translation>{span}是 {label}，位于{outer}之内</translation>
    </message>
    <message>
        <source>{what}: {count:,}</source>
        <translation>{what}：{count:,}</translation>
    </message>
    <message>
        <source>{what}: {count:,} ({places})</source>
        <translation>{what}：{count:,}（{places}）</translation>
    </message>
    <message>
        <source>{what}: {names}</source>
        <translation>{what}：{names}</translation>
    </message>
    <message>
        <source>“{colour}” is not a colour. Write one like #3b82f6.</source>
        <translation>“{colour}”不是颜色。请写成 #3b82f6 的形式。</translation>
    </message>
    <message>
        <source>“{name}” cannot name a label. Give it 1 to {most} characters, on one line.</source>
        <translation>“{name}”不能作为标签名。名称须为单行的 1 到 {most} 个字符。</translation>
    </message>
    <message>
        <source>“{name}” has {tags} tags for {tokens} tokens. Give each token one tag.</source>
        <translation>“{name}”有 {tags} 个标记，却有 {tokens} 个词元。每个词元应有一个标记。</translation>
    </message>
    <message>
        <source>“{name}” is neither a folder nor a name on {hub}, such as google-bert/bert-base-chinese.</source>
        <translation>“{name}”既不是文件夹，也不是 {hub} 上的名称（如 google-bert/bert-base-chinese）。</translation>
    </message>
    <message>
        <source>“{name}” is taken, or starts with a colon. Choose another name.</source>
        <translation>“{name}”已被使用，或以冒号开头。请换一个名称。</translation>
    </message>
    <message>
        <source>“{name}” seems to hold spans in a shape that cannot be read. Write them as [start, end, label], or name the --label-column.</source>
        <translation>“{name}”似乎含有无法读取的片段。请写成 [start, end, label]，或指定 --label-column。</translation>
    </message>
    <message>
        <source>“{step}” stays as it is: an import, a command or another window has built on it since.</source>
        <translation>“{step}”保持不变：之后的导入、命令或其他窗口已在其基础上作了更改。</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>“{text}”</translation>
    </message>
    <message>
        <source>“{text}” has a macro that is not of the form %x[row,column].</source>
        <translation>“{text}”中的宏不是 %x[row,column] 的形式。</translation>
    </message>
    <message>
        <source>“{text}” is a B line with a macro, which is not supported. Use a bare B.</source>
        <translation>“{text}”是带宏的 B 行，不受支持。请只写 B。</translation>
    </message>
    <message>
        <source>“{text}” is not a condition. Write one like {example}.</source>
        <translation>“{text}”不是条件。请写成 {example} 的形式。</translation>
    </message>
    <message>
        <source>“{text}” is not a number. Type one such as 52.5, 1,200 or 5 tỷ.</source>
        <translation>“{text}”不是数字。请按 52.5、1,200 或 5 tỷ 的样子输入。</translation>
    </message>
    <message>
        <source>“{text}” is not clearly a price or a rent</source>
        <translation>无法确定“{text}”是售价或租金</translation>
    </message>
    <message>
        <source>“{text}” is not one of: {choices}.</source>
        <translation>“{text}”不在以下值之中：{choices}。</translation>
    </message>
    <message>
        <source>“{text}” must begin with U, B or #.</source>
        <translation>“{text}”必须以 U、B 或 # 开头。</translation>
    </message>
    <message>
        <source>“{text}” names no period, and is taken as monthly</source>
        <translation>“{text}”未注明周期，按每月计</translation>
    </message>
    <message>
        <source>“{text}” was given its present prefix</source>
        <translation>“{text}”已换成现行号段</translation>
    </message>
    <message>
        <source>“{word}” is {tag} about {percent}% of the time</source>
        <translation>“{word}”约有 {percent}% 的情况是 {tag}</translation>
    </message>
</context>
<context>
    <name>Mistakes</name>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修正</translation>
    </message>
    <message>
        <source>Find the labels that are probably wrong</source>
        <translation>找出可能有误的标注</translation>
    </message>
    <message>
        <source>Models that never saw a document read it again, and the same words are compared across the project.</source>
        <translation>由没见过该文档的模型重新判读，并在整个项目中比较相同的文字。</translation>
    </message>
    <message>
        <source>Look for mistakes</source>
        <translation>查找错误</translation>
    </message>
    <message>
        <source>Every kind of mistake</source>
        <translation>所有类型的错误</translation>
    </message>
    <message>
        <source>Wrong labels</source>
        <translation>标签有误</translation>
    </message>
    <message>
        <source>Wrong edges</source>
        <translation>边界有误</translation>
    </message>
    <message>
        <source>Missing spans</source>
        <translation>漏标</translation>
    </message>
    <message>
        <source>Needless spans</source>
        <translation>多标</translation>
    </message>
    <message>
        <source>Kind of mistake</source>
        <translation>错误类型</translation>
    </message>
    <message>
        <source>No likely mistakes are left</source>
        <translation>没有剩余的疑似错误</translation>
    </message>
    <message>
        <source>Look again when you have labelled more.</source>
        <translation>标注更多之后再来查找。</translation>
    </message>
    <message>
        <source>Looking for mistakes</source>
        <translation>正在查找错误</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>提议</translation>
    </message>
    <message numerus="yes">
        <source>The same words are labelled as proposed in %n other place(s).</source>
        <translation>
            <numerusform>相同的文字在另外 %Ln 处的标注与提议一致。</numerusform>
        </translation>
    </message>
    <message>
        <source>Proposed by a model that never saw this document.</source>
        <translation>由没见过此文档的模型提出。</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>重新查找</translation>
    </message>
</context>
<context>
    <name>ModelPage</name>
    <message>
        <source>Who suggests</source>
        <translation>建议来源</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>What it learned</source>
        <translation>学到了什么</translation>
    </message>
    <message>
        <source>Earlier models and settings</source>
        <translation>以往的模型和设置</translation>
    </message>
</context>
<context>
    <name>NewProjectDialog</name>
    <message>
        <source>My project</source>
        <translation>我的项目</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南语</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中文</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>波斯语</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英语</translation>
    </message>
    <message>
        <source>Label spans, such as names or prices</source>
        <translation>标注片段，如名称或价格</translation>
    </message>
    <message>
        <source>Split text into words</source>
        <translation>分词</translation>
    </message>
    <message>
        <source>Tag each word&apos;s part of speech</source>
        <translation>词性标注</translation>
    </message>
    <message>
        <source>Names, separated by commas</source>
        <translation>名称，用逗号分隔</translation>
    </message>
    <message>
        <source>Use a pretrained encoder, to learn from fewer labels</source>
        <translation>使用预训练编码器，用更少的标注学会</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Language of the texts</source>
        <translation>文本的语言</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>编码器</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>创建</translation>
    </message>
    <message>
        <source>Give the project a name, with none of \ / : * ? &quot; &lt; &gt; |</source>
        <translation>请给项目命名，不要含 \ / : * ? &quot; &lt; &gt; |</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Splitting text into words needs no labels.</source>
        <translation>分词不需要标签。</translation>
    </message>
    <message>
        <source>The preset brings {labels}, and suggests them from the first document.</source>
        <translation>预设提供 {labels}，并从第一篇文档起给出建议。</translation>
    </message>
    <message>
        <source>The preset brings {labels}.</source>
        <translation>预设提供 {labels}。</translation>
    </message>
    <message>
        <source>You can change labels at any time, and a labelled file brings its own.</source>
        <translation>标签随时可改，已标注的文件也会带来自己的标签。</translation>
    </message>
</context>
<context>
    <name>NoteDialog</name>
    <message>
        <source>New note</source>
        <translation>新备注</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>A note that you change becomes yours. Empty it to remove it.</source>
        <translation>修改过的备注将署你的名字。清空即可删除。</translation>
    </message>
    <message>
        <source>{key} saves.</source>
        <translation>按 {key} 保存。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>A label&apos;s rules keep all their matches until the model is shown to do better. The counts are of the last 30 documents that you confirmed. Every score is on documents that the model had not yet learned.</source>
        <translation>在模型证明自己更好之前，标签的规则保留全部匹配。计数来自您最近确认的 30 篇文档。所有得分都基于模型尚未学习的文档。</translation>
    </message>
    <message>
        <source>The live CRF reads with a pretrained encoder ({what}).</source>
        <translation>在线 CRF 正在使用预训练编码器（{what}）。</translation>
    </message>
    <message>
        <source>The live CRF learns from fewer labels with a pretrained encoder ({what}).</source>
        <translation>使用预训练编码器（{what}），在线 CRF 只需更少的标注即可学会。</translation>
    </message>
    <message>
        <source>Stop using it</source>
        <translation>停止使用</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用</translation>
    </message>
</context>
<context>
    <name>PaceView</name>
    <message>
        <source>Over the last {count} documents, without pauses. The lines run from the first document to now.</source>
        <translation>按最近 {count} 篇文档计算，不含休息时间。曲线从第一篇文档画到现在。</translation>
    </message>
    <message>
        <source>{number} documents an hour</source>
        <translation>每小时 {number} 篇文档</translation>
    </message>
    <message>
        <source>{number} corrections a document</source>
        <translation>每篇修改 {number} 次</translation>
    </message>
</context>
<context>
    <name>PasteDialog</name>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>All of the text</source>
        <translation>全部文本</translation>
    </message>
    <message>
        <source>Each paragraph</source>
        <translation>每一段</translation>
    </message>
    <message>
        <source>Each line</source>
        <translation>每一行</translation>
    </message>
    <message>
        <source>One document is</source>
        <translation>一个文档是</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Paste documents</source>
        <translation>粘贴文档</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>正在导入</translation>
    </message>
</context>
<context>
    <name>PathField</name>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>界面</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>字号</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>首选项</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Learn from each document as I confirm it</source>
        <translation>每确认一个文档就学习</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>本项目</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Your work is recorded under this name.</source>
        <translation>你的工作记录在这个名字下。</translation>
    </message>
    <message>
        <source>Live learning</source>
        <translation>实时学习</translation>
    </message>
</context>
<context>
    <name>RecordGrid</name>
    <message>
        <source>Records</source>
        <translation>记录</translation>
    </message>
</context>
<context>
    <name>RecordRows</name>
    <message>
        <source>Click the funnel to filter, or the title to sort.</source>
        <translation>点击漏斗可筛选，点击标题可排序。</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>手动输入</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>建议</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Filter by text</source>
        <translation>按文字筛选</translation>
    </message>
    <message>
        <source>All documents</source>
        <translation>所有文档</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议的</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>With notes</source>
        <translation>有备注</translation>
    </message>
    <message>
        <source>Which documents to list</source>
        <translation>列出哪些文档</translation>
    </message>
    <message>
        <source>Without repeats</source>
        <translation>去除重复</translation>
    </message>
    <message>
        <source>Keeps one ad for each property, among those that pass the other filters.</source>
        <translation>在符合其他筛选条件的广告中，每处房产只保留一条。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>Read the rest</source>
        <translation>读取其余部分</translation>
    </message>
    <message>
        <source>No records yet</source>
        <translation>还没有记录</translation>
    </message>
    <message>
        <source>Import documents and add labels. Each document becomes a row here, with a column for each label.</source>
        <translation>导入文档并添加标签。每个文档在这里是一行，每个标签是一列。</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>Those that pass the filters, once they have all been read</source>
        <translation>全部读取完毕后符合筛选条件的行</translation>
    </message>
    <message>
        <source>Nothing was exported: no row passes the filters.</source>
        <translation>未导出任何内容：没有符合筛选条件的行。</translation>
    </message>
    <message>
        <source>Nothing was exported: the rows have not all been read.</source>
        <translation>未导出任何内容：尚未读取全部行。</translation>
    </message>
    <message>
        <source>{shown:,} of {total:,} rows.</source>
        <translation>{shown:,} 行，共 {total:,} 行。</translation>
    </message>
    <message>
        <source>The reading was stopped, so rows may be missing or out of date.</source>
        <translation>读取已停止，部分行可能缺失或过时。</translation>
    </message>
    <message>
        <source>Still reading.</source>
        <translation>仍在读取。</translation>
    </message>
    <message>
        <source>Document {id} does not pass the filters, and is not counted.</source>
        <translation>文档 {id} 不符合筛选条件，未计入。</translation>
    </message>
    <message>
        <source>Double-click a value to type another, or fix its span in the text.</source>
        <translation>双击某个值可输入新值，也可在文本中修正其片段。</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>RemarksView</name>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Flagged by {name}</source>
        <translation>{name} 加了旗标</translation>
    </message>
    <message>
        <source>{name}: {note}</source>
        <translation>{name}：{note}</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore from a backup</source>
        <translation>从备份恢复</translation>
    </message>
    <message>
        <source>One is made every ten minutes while you work on a project, and when you close it.</source>
        <translation>处理项目时每十分钟备份一次，关闭项目时也会备份。</translation>
    </message>
    <message>
        <source>No backups yet</source>
        <translation>还没有备份</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>文档</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>片段</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>“{name}” goes back to how it was at that time. What it holds now is kept as another backup.</source>
        <translation>“{name}”将回到当时的状态。现有内容会另存为一个备份。</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>The project now has {counts}.</source>
        <translation>项目现有{counts}。</translation>
    </message>
    <message>
        <source>Restoring this backup drops {what}.</source>
        <translation>恢复此备份将舍弃：{what}。</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Likely mistakes</source>
        <translation>疑似错误</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>标注员</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>分歧</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>New word list</source>
        <translation>新建词表</translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation>新建模式</translation>
    </message>
    <message>
        <source>New context rule</source>
        <translation>新建上下文规则</translation>
    </message>
    <message>
        <source>Import a word list…</source>
        <translation>导入词表…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Throw away your changes to the rules?</source>
        <translation>放弃对规则的更改？</translation>
    </message>
    <message>
        <source>Throw them away</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>An entry on each line. Case makes no difference.</source>
        <translation>每行一个词条，不区分大小写。</translation>
    </message>
    <message>
        <source>A regular expression. Begin it with (?i) to ignore case.</source>
        <translation>正则表达式。以 (?i) 开头可忽略大小写。</translation>
    </message>
    <message>
        <source>Where a word cannot have this tag, a condition on each line: -1=DET, or 0=&quot;can&quot; +1=VERB.</source>
        <translation>词不能取此标记的情形，每行一个条件：-1=DET，或 0=&quot;can&quot; +1=VERB。</translation>
    </message>
    <message>
        <source>Add a label first, under Project, Labels.</source>
        <translation>请先在“项目 → 标签”中添加标签。</translation>
    </message>
    <message>
        <source>Matches in a sample: {count:,}.</source>
        <translation>样本中的匹配：{count:,}。</translation>
    </message>
    <message>
        <source>Of {made:,} in done documents, {exact:.0%} are exactly a span of this label, and {near:.0%} touch one.</source>
        <translation>已完成文档中的 {made:,} 处里，{exact:.0%} 恰为此标签的片段，{near:.0%} 与之重叠。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>规则内容</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>SearchPage</name>
    <message>
        <source>Find words, with or without accents</source>
        <translation>查找文字，带不带声调均可</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Match accents</source>
        <translation>区分声调</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>全词匹配</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Unlabelled only</source>
        <translation>仅未标注的</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>任意标签</translation>
    </message>
    <message>
        <source>All documents</source>
        <translation>所有文档</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>已完成</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>待标注</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>已跳过</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>有旗标</translation>
    </message>
    <message>
        <source>Which documents to list</source>
        <translation>列出哪些文档</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>出现处</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>全部勾选</translation>
    </message>
    <message>
        <source>Label the ticked</source>
        <translation>标注勾选项</translation>
    </message>
    <message>
        <source>Clear their labels</source>
        <translation>清除其标签</translation>
    </message>
    <message>
        <source>Type some words, or choose a label to list its spans. Tick occurrences to label them all at once.</source>
        <translation>输入文字，或选择标签以列出其片段。勾选出现处即可一次全部标注。</translation>
    </message>
    <message>
        <source>Search the project</source>
        <translation>搜索项目</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Try fewer words, or fewer filters.</source>
        <translation>请减少文字或筛选条件。</translation>
    </message>
    <message>
        <source>This search cannot be made</source>
        <translation>无法进行此搜索</translation>
    </message>
    <message>
        <source>The first {found:,}, {ticked:,} ticked</source>
        <translation>前 {found:,} 处，已勾选 {ticked:,}</translation>
    </message>
    <message>
        <source>{found:,} found, {ticked:,} ticked</source>
        <translation>找到 {found:,} 处，已勾选 {ticked:,}</translation>
    </message>
    <message numerus="yes">
        <source>Labelled %n occurrence(s).</source>
        <translation>
            <numerusform>已标注 %Ln 处。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared %n span(s).</source>
        <translation>
            <numerusform>已清除 %Ln 个片段。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Undone: {what}</source>
        <translation>已撤销：{what}</translation>
    </message>
    <message>
        <source>Redone: {what}</source>
        <translation>已重做：{what}</translation>
    </message>
    <message numerus="yes">
        <source>Trained on %n document(s).</source>
        <translation>
            <numerusform>已用 %Ln 个文档训练。</numerusform>
        </translation>
    </message>
    <message>
        <source>Changing labels</source>
        <translation>正在更改标签</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>正在下载</translation>
    </message>
    <message>
        <source>Wait a moment: the last change is still being made.</source>
        <translation>请稍候：上一项更改仍在进行。</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>正在撤销</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>正在重做</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>正在训练</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Flag</source>
        <translation>加旗标</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>More for this document</source>
        <translation>此文档的更多操作</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Document {number}</source>
        <translation>文档 {number}</translation>
    </message>
    <message>
        <source>Hidden labels: {count} · Show all</source>
        <translation>已隐藏 {count} 个标签 · 全部显示</translation>
    </message>
    <message>
        <source>Confirm and next</source>
        <translation>确认并继续</translation>
    </message>
    <message>
        <source>Compare versions</source>
        <translation>比较各版本</translation>
    </message>
    <message>
        <source>Suggesting…</source>
        <translation>正在生成建议…</translation>
    </message>
    <message>
        <source>Show the rest</source>
        <translation>显示其余部分</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Spans of this document</source>
        <translation>此文档的片段</translation>
    </message>
    <message>
        <source>This document</source>
        <translation>此文档</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <translation>备注：{note}</translation>
    </message>
    <message numerus="yes">
        <source>%n span(s)</source>
        <translation>
            <numerusform>%Ln 个片段</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%Ln 个词</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n suggested</source>
        <translation>
            <numerusform>%Ln 条建议</numerusform>
        </translation>
    </message>
    <message>
        <source>No guideline yet. Write one in the Labels dialog.</source>
        <translation>还没有标注规范。可在“标签”对话框中编写。</translation>
    </message>
    <message>
        <source>Examples: {examples}</source>
        <translation>示例：{examples}</translation>
    </message>
    <message>
        <source>Guideline and imported columns</source>
        <translation>标注规范和导入的列</translation>
    </message>
</context>
<context>
    <name>StoredModels</name>
    <message>
        <source>Go back to this model</source>
        <translation>恢复此模型</translation>
    </message>
    <message>
        <source>Let the bigram HMM learn from unlabelled text too (Baum-Welch)</source>
        <translation>让一阶 HMM 也从未标注文本学习（Baum-Welch）</translation>
    </message>
    <message>
        <source>CRF++ template…</source>
        <translation>CRF++ 模板…</translation>
    </message>
    <message>
        <source>The last five models are kept. One that you go back to is pinned until you let go.</source>
        <translation>保留最近五个模型。回退到的模型会被固定，直到您取消固定。</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>已固定</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>使用中</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>继承</translation>
    </message>
</context>
<context>
    <name>StructureDialog</name>
    <message>
        <source>Spans may lie inside or across others</source>
        <translation>片段可以嵌套或交叉</translation>
    </message>
    <message>
        <source>Spans that mean the same thing can be put in a chain</source>
        <translation>指同一事物的片段可以放入一条共指链</translation>
    </message>
    <message>
        <source>Type a new relation, then press Enter</source>
        <translation>输入新关系，然后按 Enter</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete “{name}” from every document? Undo brings it back.</source>
        <translation>从所有文档中删除“{name}”？撤销可以恢复。</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>关系</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>New relation</source>
        <translation>新关系</translation>
    </message>
    <message>
        <source>With none ticked, any label will do.</source>
        <translation>都不勾选则不限标签。</translation>
    </message>
    <message>
        <source>Nesting, relations and chains</source>
        <translation>嵌套、关系与共指链</translation>
    </message>
</context>
<context>
    <name>SummaryPane</name>
    <message>
        <source>Median of</source>
        <translation>求中位数</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>The summary is copied. Paste it into a spreadsheet.</source>
        <translation>汇总已复制，可粘贴到电子表格。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>汇总</translation>
    </message>
    <message>
        <source>Click a group to see its rows.</source>
        <translation>点击一组可查看其各行。</translation>
    </message>
</context>
<context>
    <name>SummaryRows</name>
    <message>
        <source>Lower quartile</source>
        <translation>下四分位数</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>上四分位数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>With a value</source>
        <translation>有值</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>Reading records</source>
        <translation>正在生成记录</translation>
    </message>
</context>
<context>
    <name>Team</name>
    <message>
        <source>Hand out batches…</source>
        <translation>分发任务…</translation>
    </message>
    <message>
        <source>Merge batches back…</source>
        <translation>合并交回的任务…</translation>
    </message>
    <message>
        <source>Work as a team, with no server</source>
        <translation>团队协作，无需服务器</translation>
    </message>
    <message>
        <source>Settle them</source>
        <translation>去裁定</translation>
    </message>
    <message>
        <source>Each annotator gets a project file. Import the files when they come back, and their agreement appears here.</source>
        <translation>每位标注员得到一个项目文件。交回后导入，一致性就会显示在这里。</translation>
    </message>
    <message>
        <source>Counting progress</source>
        <translation>正在统计进度</translation>
    </message>
    <message>
        <source>Measuring agreement</source>
        <translation>正在计算一致性</translation>
    </message>
    <message>
        <source>Progress at the last merge</source>
        <translation>上次合并时的进度</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
</context>
<context>
    <name>TemplateDialog</name>
    <message>
        <source>CRF++ template</source>
        <translation>CRF++ 模板</translation>
    </message>
    <message>
        <source>A higher cost fits the training data more closely</source>
        <translation>值越大，越贴合训练数据</translation>
    </message>
    <message>
        <source>Features seen fewer times than this are left out</source>
        <translation>出现次数少于此值的特征将被舍弃</translation>
    </message>
    <message>
        <source>With a template, the two CRFs use its features and no others. Leave it empty for the built-in ones.</source>
        <translation>有模板时，两种 CRF 只使用模板的特征。留空则使用内置特征。</translation>
    </message>
    <message>
        <source>Load a file…</source>
        <translation>载入文件…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
</context>
<context>
    <name>TextMenu</name>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Change the relation…</source>
        <translation>更改关系…</translation>
    </message>
    <message>
        <source>Relate to…</source>
        <translation>建立关系…</translation>
    </message>
    <message>
        <source>Put in a chain with…</source>
        <translation>加入共指链…</translation>
    </message>
    <message>
        <source>Take out of its chain</source>
        <translation>移出共指链</translation>
    </message>
    <message>
        <source>Split here</source>
        <translation>在此切开</translation>
    </message>
    <message>
        <source>Join to the next word</source>
        <translation>与下一个词合并</translation>
    </message>
    <message>
        <source>Find a label…</source>
        <translation>查找标签…</translation>
    </message>
    <message>
        <source>Find other occurrences</source>
        <translation>查找其他出现处</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Accept every suggestion</source>
        <translation>接受全部建议</translation>
    </message>
    <message>
        <source>Reject every suggestion</source>
        <translation>拒绝全部建议</translation>
    </message>
</context>
<context>
    <name>TextPane</name>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>Document {id}</source>
        <translation>文档 {id}</translation>
    </message>
    <message>
        <source>Click a cell to see where in the text it comes from.</source>
        <translation>点击单元格可查看它出自文本何处。</translation>
    </message>
</context>
<context>
    <name>TextView</name>
    <message>
        <source>Text with its spans</source>
        <translation>文本及其片段</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>Train the chosen model afresh on every done document</source>
        <translation>用所有已完成文档从头训练所选模型</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>The model is pinned, and learns nothing. Let it learn again</source>
        <translation>模型已固定，不再学习。让它恢复学习</translation>
    </message>
    <message>
        <source>Train the inherited model further on every done document</source>
        <translation>用所有已完成的文档继续训练继承的模型</translation>
    </message>
    <message>
        <source>{count} done</source>
        <translation>已完成 {count}</translation>
    </message>
    <message>
        <source>{percent}% of suggestions right</source>
        <translation>建议正确率 {percent}%</translation>
    </message>
    <message>
        <source>On recent documents, each scored before the model learned from it:
suggested {suggested}, right {right}, missed {missed}.</source>
        <translation>最近的文档（均在模型学习之前评分）：
建议 {suggested}，正确 {right}，遗漏 {missed}。</translation>
    </message>
    <message numerus="yes">
        <source>model pinned at %n document(s)</source>
        <translation>
            <numerusform>模型固定于 %Ln 篇文档</numerusform>
        </translation>
    </message>
    <message>
        <source>starting the model…</source>
        <translation>正在启动模型…</translation>
    </message>
    <message>
        <source>no suggestions yet</source>
        <translation>暂无建议</translation>
    </message>
    <message>
        <source>Confirm a few documents, and the model will learn from them.</source>
        <translation>确认几个文档，模型就会从中学习。</translation>
    </message>
    <message>
        <source>suggestions by {model}</source>
        <translation>由 {model} 提供建议</translation>
    </message>
</context>
<context>
    <name>ValueList</name>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Start from your own texts</source>
        <translation>从你自己的文本开始</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Or drop its file on this window</source>
        <translation>或把项目文件拖到此窗口</translation>
    </message>
    <message>
        <source>Vietnamese real-estate ads</source>
        <translation>越南语房地产广告</translation>
    </message>
    <message>
        <source>Property type, address, area, price and phone</source>
        <translation>房产类型、地址、面积、价格和电话</translation>
    </message>
    <message>
        <source>Chinese sentences</source>
        <translation>中文句子</translation>
    </message>
    <message>
        <source>People, places and organisations</source>
        <translation>人名、地名和机构</translation>
    </message>
    <message>
        <source>Ads for two properties</source>
        <translation>含两处房产的广告</translation>
    </message>
    <message>
        <source>Nesting, relations and chains</source>
        <translation>嵌套、关系与共指链</translation>
    </message>
    <message>
        <source>Use a pretrained encoder in the demo, to learn from fewer labels</source>
        <translation>在演示中使用预训练编码器，用更少的标注学会</translation>
    </message>
    <message>
        <source>Vietnamese: {vi}
Chinese: {zh}</source>
        <translation>越南语：{vi}
中文：{zh}</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Try a demo</source>
        <translation>试用示例</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Highlight what matters. It learns from every document you confirm.</source>
        <translation>标出重要的内容。你每确认一个文档，它就学会一点。</translation>
    </message>
</context>
<context>
    <name>_Typing</name>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
</context>
</TS>
