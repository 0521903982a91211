<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="vi">
<context>
    <name>AnnotatePage</name>
    <message>
        <source>Choose the labels to show</source>
        <translation>Chọn các nhãn cần hiện</translation>
    </message>
    <message>
        <source>Document list</source>
        <translation>Danh sách văn bản</translation>
    </message>
    <message>
        <source>Spans and guideline</source>
        <translation>Các đoạn và hướng dẫn</translation>
    </message>
    <message>
        <source>No documents yet</source>
        <translation>Chưa có văn bản</translation>
    </message>
    <message>
        <source>Import a file, or drop files or paste text onto this window.</source>
        <translation>Nhập một tệp, hoặc thả tệp hay dán văn bản vào cửa sổ này.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Nhập…</translation>
    </message>
    <message>
        <source>This word has no tag yet. Tag it, or skip the document.</source>
        <translation>Từ này chưa có thẻ. Hãy gán thẻ, hoặc bỏ qua văn bản.</translation>
    </message>
    <message>
        <source>Select some words first.</source>
        <translation>Hãy chọn vài từ trước.</translation>
    </message>
    <message>
        <source>Nothing is doubtful in this document.</source>
        <translation>Văn bản này không có chỗ nào đáng ngờ.</translation>
    </message>
</context>
<context>
    <name>Chips</name>
    <message>
        <source>Clear all</source>
        <translation>Bỏ hết</translation>
    </message>
    <message>
        <source>Remove the filter “{filter}”</source>
        <translation>Bỏ bộ lọc “{filter}”</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Hold out a fifth</source>
        <translation>Giữ lại một phần năm</translation>
    </message>
    <message>
        <source>5 folds</source>
        <translation>Kiểm tra chéo 5 phần</translation>
    </message>
    <message>
        <source>10 folds</source>
        <translation>Kiểm tra chéo 10 phần</translation>
    </message>
    <message>
        <source>A test file…</source>
        <translation>Tệp kiểm tra…</translation>
    </message>
    <message>
        <source>How to score</source>
        <translation>Cách chấm điểm</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Đánh giá</translation>
    </message>
    <message>
        <source>How good is it?</source>
        <translation>Mô hình tốt đến đâu?</translation>
    </message>
    <message>
        <source>Tick some models and press Evaluate. Each is scored on done documents that it has not seen.</source>
        <translation>Chọn vài mô hình rồi bấm Đánh giá. Mỗi mô hình được chấm trên các văn bản đã xong mà nó chưa thấy.</translation>
    </message>
    <message>
        <source>Confirm some documents on the Annotate page, and then come back to score the models.</source>
        <translation>Hãy xác nhận vài văn bản ở trang Gán nhãn, rồi quay lại để chấm các mô hình.</translation>
    </message>
    <message>
        <source>A labelled file to score on</source>
        <translation>Tệp có nhãn để chấm điểm</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Đang đánh giá</translation>
    </message>
    <message>
        <source>Adopt the best: {model}</source>
        <translation>Dùng mô hình tốt nhất: {model}</translation>
    </message>
    <message>
        <source>Adopt {model}</source>
        <translation>Dùng {model}</translation>
    </message>
    <message>
        <source>By label</source>
        <translation>Theo nhãn</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>Nhầm lẫn</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Đường cong học</translation>
    </message>
    <message>
        <source>Nesting and links</source>
        <translation>Lồng nhau và liên kết</translation>
    </message>
    <message>
        <source>Train it on every done document, and stay with it until you let go</source>
        <translation>Huấn luyện trên mọi văn bản đã xong, rồi giữ nguyên cho đến khi bỏ ghim</translation>
    </message>
</context>
<context>
    <name>Confusion</name>
    <message>
        <source>Confusions</source>
        <translation>Nhầm lẫn</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ví dụ</translation>
    </message>
    <message>
        <source>Rows are the right labels and columns the suggested ones. Click a cell for its examples.</source>
        <translation>Hàng là nhãn đúng, cột là nhãn được gợi ý. Bấm vào một ô để xem ví dụ.</translation>
    </message>
</context>
<context>
    <name>Curve</name>
    <message>
        <source>Draw the curve</source>
        <translation>Vẽ đường cong</translation>
    </message>
    <message>
        <source>Evaluating</source>
        <translation>Đang đánh giá</translation>
    </message>
    <message>
        <source>Trains on ever more of the done documents, to show whether more labelling will pay.</source>
        <translation>Huấn luyện trên số văn bản tăng dần, để xem gán nhãn thêm có đáng không.</translation>
    </message>
    <message>
        <source>With {spans:,} spans to score on, the curve cannot tell whether more labelling will pay.</source>
        <translation>Chỉ với {spans:,} đoạn để chấm, đường cong chưa thể cho biết gán thêm nhãn có lợi không.</translation>
    </message>
    <message>
        <source>The last doubling of the documents changed F1 by {gain:+.1f}. More labelling should pay.</source>
        <translation>Lần gấp đôi số văn bản gần nhất làm F1 đổi {gain:+.1f}. Nên gán nhãn thêm.</translation>
    </message>
    <message>
        <source>The last doubling of the documents changed F1 by {gain:+.1f}. Fixing mistakes may pay more.</source>
        <translation>Lần gấp đôi số văn bản gần nhất làm F1 đổi {gain:+.1f}. Sửa lỗi có thể đáng hơn.</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Đường cong học</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Văn bản</translation>
    </message>
</context>
<context>
    <name>Disputes</name>
    <message>
        <source>Take this</source>
        <translation>Chọn bên này</translation>
    </message>
    <message>
        <source>No disagreements</source>
        <translation>Không có bất đồng</translation>
    </message>
    <message>
        <source>Where two annotators label a document differently, their versions appear here side by side.</source>
        <translation>Khi hai người gán nhãn một văn bản khác nhau, hai bản sẽ hiện cạnh nhau ở đây.</translation>
    </message>
    <message>
        <source>settled earlier</source>
        <translation>đã chốt trước đây</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s) left in this document. Choose a side for the outlined one.</source>
        <translation>
            <numerusform>Văn bản này còn %Ln chỗ khác nhau. Hãy chọn một bên cho chỗ được khoanh.</numerusform>
        </translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Mở trong trình gán nhãn</translation>
    </message>
</context>
<context>
    <name>DocumentActions</name>
    <message>
        <source>Remove the flag</source>
        <translation>Bỏ cờ</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Gắn cờ</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>Ghi chú…</translation>
    </message>
    <message>
        <source>Mark as not done</source>
        <translation>Đánh dấu chưa xong</translation>
    </message>
    <message>
        <source>Open the document that it repeats</source>
        <translation>Mở văn bản gốc bị lặp</translation>
    </message>
    <message>
        <source>Include again</source>
        <translation>Đưa vào lại</translation>
    </message>
    <message>
        <source>Exclude from training and export</source>
        <translation>Loại khỏi huấn luyện và xuất</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n document(s)</source>
        <translation>
            <numerusform>Xóa %Ln văn bản</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deleted %n document(s). Undo takes that back.</source>
        <translation>
            <numerusform>Đã xóa %Ln văn bản. Có thể hoàn tác.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DocumentList</name>
    <message>
        <source>Which document comes next</source>
        <translation>Văn bản nào đến tiếp</translation>
    </message>
    <message>
        <source>Which documents to list</source>
        <translation>Liệt kê những văn bản nào</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Mọi nhãn</translation>
    </message>
    <message>
        <source>Filter by text</source>
        <translation>Lọc theo chữ</translation>
    </message>
    <message>
        <source>No document matches these filters.</source>
        <translation>Không có văn bản nào khớp bộ lọc.</translation>
    </message>
    <message>
        <source>These were confirmed before a label was added.</source>
        <translation>Các văn bản này được xác nhận trước khi thêm một nhãn.</translation>
    </message>
    <message>
        <source>Documents done</source>
        <translation>Văn bản đã xong</translation>
    </message>
    <message>
        <source>{done:,} of {total:,} done</source>
        <translation>Đã xong {done:,} / {total:,}</translation>
    </message>
    <message numerus="yes">
        <source>%n to look at again</source>
        <translation>
            <numerusform>%Ln cần xem lại</numerusform>
        </translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Văn bản</translation>
    </message>
    <message>
        <source>Most useful first</source>
        <translation>Hữu ích nhất trước</translation>
    </message>
    <message>
        <source>Random order</source>
        <translation>Thứ tự ngẫu nhiên</translation>
    </message>
    <message>
        <source>File order</source>
        <translation>Thứ tự trong tệp</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tất cả</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Đang chờ</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Mới</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Đang làm</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Đã bỏ qua</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Đã xong</translation>
    </message>
    <message>
        <source>Second look</source>
        <translation>Cần xem lại</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Có cờ</translation>
    </message>
    <message>
        <source>With a note</source>
        <translation>Có ghi chú</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Trùng lặp</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Bất đồng</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Đã loại</translation>
    </message>
</context>
<context>
    <name>Editor</name>
    <message>
        <source>Document text</source>
        <translation>Nội dung văn bản</translation>
    </message>
</context>
<context>
    <name>EncoderBar</name>
    <message>
        <source>Download</source>
        <translation>Tải về</translation>
    </message>
    <message>
        <source>Do without</source>
        <translation>Không dùng</translation>
    </message>
    <message>
        <source>Getting the encoder ({what}). The plain CRF suggests meanwhile.</source>
        <translation>Đang lấy bộ mã hóa ({what}). Trong lúc chờ, CRF thường sẽ gợi ý.</translation>
    </message>
    <message>
        <source>{fault} The plain CRF suggests meanwhile.</source>
        <translation>{fault} Trong lúc chờ, CRF thường sẽ gợi ý.</translation>
    </message>
    <message>
        <source>This project learns from fewer labels with a pretrained encoder ({what}).</source>
        <translation>Dự án này học được từ ít nhãn hơn nếu có bộ mã hóa huấn luyện sẵn ({what}).</translation>
    </message>
</context>
<context>
    <name>ErrorDialog</name>
    <message>
        <source>Details</source>
        <translation>Chi tiết</translation>
    </message>
    <message>
        <source>Copy the details</source>
        <translation>Sao chép chi tiết</translation>
    </message>
    <message>
        <source>Unexpected error</source>
        <translation>Lỗi bất ngờ</translation>
    </message>
    <message>
        <source>Something went wrong inside Spanloom.</source>
        <translation>Đã có lỗi bên trong Spanloom.</translation>
    </message>
    <message>
        <source>Your work is safe: each edit was stored as you made it, and you can carry on. If you report this, please include the details below. They are also in {log}.</source>
        <translation>Công việc của bạn vẫn an toàn: mỗi thay đổi đã được lưu ngay, và bạn có thể làm tiếp. Nếu báo lỗi, hãy gửi kèm chi tiết dưới đây. Chúng cũng có trong {log}.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Đã sao chép</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>File</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>Also the documents that are not done</source>
        <translation>Cả các văn bản chưa xong</translation>
    </message>
    <message>
        <source>As imported, or the usual one</source>
        <translation>Như khi nhập, hoặc kiểu thường dùng</translation>
    </message>
    <message>
        <source>Add feature columns, with their template</source>
        <translation>Thêm các cột đặc trưng, kèm template</translation>
    </message>
    <message>
        <source>Use the XPOS column instead of UPOS</source>
        <translation>Dùng cột XPOS thay cho UPOS</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Định dạng</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Số dòng</translation>
    </message>
    <message>
        <source>Kind of table</source>
        <translation>Loại bảng</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Thẻ</translation>
    </message>
    <message>
        <source>Share for a test file</source>
        <translation>Tỉ lệ cho tệp kiểm tra</translation>
    </message>
    <message>
        <source>Seed of the split</source>
        <translation>Hạt giống khi chia</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Xuất</translation>
    </message>
    <message>
        <source>{path} exists already. Replace it?</source>
        <translation>{path} đã có. Ghi đè?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ghi đè</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>Đang xuất</translation>
    </message>
</context>
<context>
    <name>FastOffer</name>
    <message>
        <source>Use a fast model, which is taught by this one and needs no encoder</source>
        <translation>Dùng mô hình nhanh, do mô hình này dạy và không cần bộ mã hóa</translation>
    </message>
    <message>
        <source>Tagging this project takes about {best} min with the encoder, and {fast} min with the fast model.</source>
        <translation>Gán nhãn dự án này mất khoảng {best} phút với bộ mã hóa, và {fast} phút với mô hình nhanh.</translation>
    </message>
    <message>
        <source>Scoring both…</source>
        <translation>Đang chấm điểm cả hai…</translation>
    </message>
    <message>
        <source>F1 on a fifth of the done documents: {best:.1f} with the encoder, and {fast:.1f} with the fast model.</source>
        <translation>F1 trên một phần năm số văn bản đã xong: {best:.1f} với bộ mã hóa, {fast:.1f} với mô hình nhanh.</translation>
    </message>
</context>
<context>
    <name>FilterMenu</name>
    <message>
        <source>Show all labels</source>
        <translation>Hiện tất cả nhãn</translation>
    </message>
    <message>
        <source>Show only:</source>
        <translation>Chỉ hiện:</translation>
    </message>
</context>
<context>
    <name>FilterPopup</name>
    <message>
        <source>At most</source>
        <translation>Tối đa</translation>
    </message>
    <message>
        <source>Under</source>
        <translation>Dưới</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>Giới hạn trên</translation>
    </message>
    <message>
        <source>Contains</source>
        <translation>Có chứa</translation>
    </message>
    <message>
        <source>Find a value</source>
        <translation>Tìm một giá trị</translation>
    </message>
    <message>
        <source>Empty or not</source>
        <translation>Trống hay không đều được</translation>
    </message>
    <message>
        <source>Not empty</source>
        <translation>Không trống</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Trống</translation>
    </message>
    <message>
        <source>Only doubtful</source>
        <translation>Chỉ ô đáng ngờ</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Tối thiểu</translation>
    </message>
    <message>
        <source>Hide column</source>
        <translation>Ẩn cột</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Bỏ lọc</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>Finished</name>
    <message>
        <source>Go on with the queue</source>
        <translation>Tiếp tục hàng đợi</translation>
    </message>
    <message>
        <source>Open the skipped ones</source>
        <translation>Mở các văn bản đã bỏ qua</translation>
    </message>
    <message>
        <source>Take a second look</source>
        <translation>Xem lại</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Import more…</source>
        <translation>Nhập thêm…</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) still waiting in the queue.</source>
        <translation>
            <numerusform>Còn %Ln văn bản trong hàng đợi.</numerusform>
        </translation>
    </message>
    <message>
        <source>That was the last one in this list</source>
        <translation>Đó là văn bản cuối trong danh sách này</translation>
    </message>
    <message numerus="yes">
        <source>%n document(s) done. Click one in the list to change it.</source>
        <translation>
            <numerusform>Đã xong %Ln văn bản. Bấm vào một văn bản trong danh sách để sửa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is waiting</source>
        <translation>Không còn gì đang chờ</translation>
    </message>
</context>
<context>
    <name>HandOutDialog</name>
    <message>
        <source>Names, separated by commas</source>
        <translation>Các tên, cách nhau bằng dấu phẩy</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Thư mục</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>Documents for each</source>
        <translation>Số văn bản mỗi người</translation>
    </message>
    <message>
        <source>Share that goes to all</source>
        <translation>Tỉ lệ giao cho tất cả</translation>
    </message>
    <message>
        <source>Hand out batches</source>
        <translation>Chia việc</translation>
    </message>
    <message>
        <source>Agreement is measured on the documents that go to all.</source>
        <translation>Độ đồng thuận được đo trên các văn bản giao cho tất cả.</translation>
    </message>
    <message>
        <source>Write the files</source>
        <translation>Tạo các tệp</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>Annotators disagree. {confirm} compares their versions.</source>
        <translation>Người gán nhãn bất đồng. Nhấn {confirm} để so sánh các bản.</translation>
    </message>
    <message>
        <source>Suggestions are on their way. You can label meanwhile.</source>
        <translation>Gợi ý sắp có. Trong lúc chờ bạn vẫn gán nhãn được.</translation>
    </message>
    <message>
        <source>Click between two characters, or press {accept} there, to split or join.</source>
        <translation>Bấm giữa hai ký tự, hoặc nhấn {accept} ở đó, để tách hoặc nối.</translation>
    </message>
    <message>
        <source>Select a word and type its tag. {split} splits it, {join} joins the next.</source>
        <translation>Chọn một từ rồi gõ thẻ. {split} để tách, {join} để nối với từ sau.</translation>
    </message>
    <message>
        <source>{accept} accepts, {remove} rejects, {next_reading} takes the next reading.</source>
        <translation>{accept} chấp nhận, {remove} từ chối, {next_reading} lấy cách hiểu kế tiếp.</translation>
    </message>
    <message>
        <source>What you select becomes {label}. {deselect} stops that.</source>
        <translation>Chỗ bạn chọn sẽ thành {label}. {deselect} để dừng.</translation>
    </message>
    <message>
        <source>A label&apos;s key changes it, {next_reading} takes the next reading, {remove} deletes.</source>
        <translation>Phím của nhãn đổi nhãn, {next_reading} lấy cách hiểu kế tiếp, {remove} xóa.</translation>
    </message>
    <message>
        <source>Click the other span, or go to it and press {confirm}. {deselect} stops.</source>
        <translation>Nhấp vào đoạn kia, hoặc đến đó rồi nhấn {confirm}. {deselect} để dừng.</translation>
    </message>
    <message>
        <source>{relate} changes the relation, {remove} deletes it.</source>
        <translation>{relate} đổi quan hệ, {remove} xóa.</translation>
    </message>
    <message>
        <source>{accept} accepts, {remove} rejects, {next_link} goes to the next link.</source>
        <translation>{accept} nhận, {remove} bác, {next_link} đến liên kết tiếp theo.</translation>
    </message>
    <message>
        <source>Drag its caption to another span to link them, or press {relate}.</source>
        <translation>Kéo tên nhãn sang đoạn khác để liên kết, hoặc nhấn {relate}.</translation>
    </message>
    <message>
        <source>Drag its caption to another span to link them, or press {chain}.</source>
        <translation>Kéo tên nhãn sang đoạn khác để liên kết, hoặc nhấn {chain}.</translation>
    </message>
    <message>
        <source>Press a label&apos;s key, or type its name.</source>
        <translation>Nhấn phím của nhãn, hoặc gõ tên nhãn.</translation>
    </message>
    <message>
        <source>{confirm} confirms only the labels shown. The hidden ones stay open.</source>
        <translation>{confirm} chỉ xác nhận các nhãn đang hiện. Nhãn ẩn vẫn để ngỏ.</translation>
    </message>
    <message>
        <source>Doubtful ones are marked “?”. {next_doubt} goes to the likeliest error first.</source>
        <translation>Gợi ý chưa chắc có dấu “?”. {next_doubt} đến chỗ dễ sai nhất trước.</translation>
    </message>
    <message>
        <source>Drag over words for the likeliest label. A label&apos;s key then changes it.</source>
        <translation>Kéo qua các từ để gán nhãn khả dĩ nhất. Nhấn phím của nhãn để đổi.</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Nhập</translation>
    </message>
    <message>
        <source>Choose files or a folder: tables, text, other tools’ exports, or projects.</source>
        <translation>Chọn tệp hoặc thư mục: bảng, văn bản, tệp xuất từ công cụ khác, hoặc dự án.</translation>
    </message>
    <message>
        <source>Replace them with the file’s</source>
        <translation>Thay bằng nhãn của tệp</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Đang nhập</translation>
    </message>
    <message>
        <source>The work in project files is merged into this project.</source>
        <translation>Công việc trong các tệp dự án sẽ được gộp vào dự án này.</translation>
    </message>
    <message>
        <source>Import the rest</source>
        <translation>Nhập phần còn lại</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Xem trước</translation>
    </message>
    <message>
        <source>Choose files…</source>
        <translation>Chọn tệp…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Chọn thư mục…</translation>
    </message>
</context>
<context>
    <name>ImportOptions</name>
    <message>
        <source>Recognise it</source>
        <translation>Tự nhận biết</translation>
    </message>
    <message>
        <source>Each line</source>
        <translation>Mỗi dòng</translation>
    </message>
    <message>
        <source>Each paragraph</source>
        <translation>Mỗi đoạn văn</translation>
    </message>
    <message>
        <source>Each file</source>
        <translation>Mỗi tệp</translation>
    </message>
    <message>
        <source>Done work</source>
        <translation>Việc đã xong</translation>
    </message>
    <message>
        <source>Suggestions to check</source>
        <translation>Gợi ý cần kiểm tra</translation>
    </message>
    <message>
        <source>Not labelled yet</source>
        <translation>Chưa gán nhãn</translation>
    </message>
    <message>
        <source>Done, with nothing to mark</source>
        <translation>Đã xong, không có gì để đánh dấu</translation>
    </message>
    <message>
        <source>Code points</source>
        <translation>Điểm mã</translation>
    </message>
    <message>
        <source>UTF-16 units</source>
        <translation>Đơn vị UTF-16</translation>
    </message>
    <message>
        <source>Bytes</source>
        <translation>Byte</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Từ</translation>
    </message>
    <message>
        <source>After the span</source>
        <translation>Ngay sau đoạn</translation>
    </message>
    <message>
        <source>Inclusive: in the span</source>
        <translation>Nằm trong đoạn (inclusive)</translation>
    </message>
    <message>
        <source>A column’s name or number</source>
        <translation>Tên hoặc số thứ tự của cột</translation>
    </message>
    <message>
        <source>You, or whoever the file names</source>
        <translation>Bạn, hoặc người được ghi trong tệp</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Trong tệp</translation>
    </message>
    <message>
        <source>Import as</source>
        <translation>Nhập thành</translation>
    </message>
    <message>
        <source>Type another name, or none to leave a label out.</source>
        <translation>Nhập tên khác, hoặc để trống để bỏ nhãn đó.</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Định dạng</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Bảng mã</translation>
    </message>
    <message>
        <source>One document is</source>
        <translation>Một văn bản là</translation>
    </message>
    <message>
        <source>Text columns</source>
        <translation>Cột văn bản</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Thẻ</translation>
    </message>
    <message>
        <source>Labels are in</source>
        <translation>Nhãn nằm ở</translation>
    </message>
    <message>
        <source>Names of the tags</source>
        <translation>Tên các thẻ</translation>
    </message>
    <message>
        <source>Offsets count</source>
        <translation>Vị trí tính theo</translation>
    </message>
    <message>
        <source>The second offset is</source>
        <translation>Vị trí thứ hai</translation>
    </message>
    <message>
        <source>Labels come in as</source>
        <translation>Nhãn được nhập là</translation>
    </message>
    <message>
        <source>Rows with no spans are</source>
        <translation>Dòng không có đoạn là</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Người gán nhãn</translation>
    </message>
</context>
<context>
    <name>JobProgress</name>
    <message>
        <source>Cancel</source>
        <translation>Hủy</translation>
    </message>
    <message>
        <source>Cancelling…</source>
        <translation>Đang hủy…</translation>
    </message>
</context>
<context>
    <name>KeyField</name>
    <message>
        <source>Press a key</source>
        <translation>Nhấn một phím</translation>
    </message>
</context>
<context>
    <name>KeyMap</name>
    <message>
        <source>A label&apos;s key is one letter, digit or sign, such as 1 or Q.</source>
        <translation>Phím của nhãn là một chữ, số hoặc dấu, như 1 hay Q.</translation>
    </message>
    <message>
        <source>Backspace cannot be used: Vietnamese input methods send it while you type.</source>
        <translation>Không thể dùng Backspace: bộ gõ tiếng Việt gửi phím này khi bạn gõ.</translation>
    </message>
    <message>
        <source>A key for the whole window needs Ctrl or Alt, or is one of F1 to F12.</source>
        <translation>Phím cho cả cửa sổ cần Ctrl hoặc Alt, hoặc là F1 đến F12.</translation>
    </message>
    <message>
        <source>{key} is already used for “{command}”.</source>
        <translation>{key} đã dùng cho “{command}”.</translation>
    </message>
    <message>
        <source>{key} is already the key of the label “{label}”.</source>
        <translation>{key} đã là phím của nhãn “{label}”.</translation>
    </message>
</context>
<context>
    <name>KeysDialog</name>
    <message>
        <source>Keys</source>
        <translation>Phím tắt</translation>
    </message>
    <message>
        <source>Find a command</source>
        <translation>Tìm lệnh</translation>
    </message>
    <message>
        <source>Commands and their keys</source>
        <translation>Các lệnh và phím tắt</translation>
    </message>
    <message>
        <source>Change the key</source>
        <translation>Đổi phím</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Không dùng phím</translation>
    </message>
    <message>
        <source>Restore the defaults</source>
        <translation>Khôi phục mặc định</translation>
    </message>
    <message>
        <source>Press a key…</source>
        <translation>Nhấn một phím…</translation>
    </message>
    <message>
        <source>Press the new key for “{command}”, or Esc to keep the old one.</source>
        <translation>Nhấn phím mới cho “{command}”, hoặc Esc để giữ phím cũ.</translation>
    </message>
    <message>
        <source>Double-click a command to change its key. Labels get their keys in the Labels dialog.</source>
        <translation>Bấm đúp vào một lệnh để đổi phím. Phím của nhãn được đặt trong hộp thoại Nhãn.</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Cửa sổ</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Đóng</translation>
    </message>
</context>
<context>
    <name>LabelBar</name>
    <message>
        <source>Labels</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Find a label</source>
        <translation>Tìm nhãn</translation>
    </message>
    <message>
        <source>Add the first label…</source>
        <translation>Thêm nhãn đầu tiên…</translation>
    </message>
    <message>
        <source>{key}+click shows only this label.</source>
        <translation>{key}+nhấp để chỉ hiện nhãn này.</translation>
    </message>
    <message>
        <source>Show only this label</source>
        <translation>Chỉ hiện nhãn này</translation>
    </message>
    <message>
        <source>Show this label too</source>
        <translation>Hiện thêm nhãn này</translation>
    </message>
    <message>
        <source>Hide this label</source>
        <translation>Ẩn nhãn này</translation>
    </message>
    <message>
        <source>Show all labels</source>
        <translation>Hiện tất cả nhãn</translation>
    </message>
</context>
<context>
    <name>LabelBox</name>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
    </message>
</context>
<context>
    <name>LabelPicker</name>
    <message>
        <source>Type a label&apos;s name</source>
        <translation>Gõ tên nhãn</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Matching labels</source>
        <translation>Các nhãn khớp</translation>
    </message>
    <message>
        <source>New label “{name}”</source>
        <translation>Nhãn mới “{name}”</translation>
    </message>
</context>
<context>
    <name>LabelsDialog</name>
    <message>
        <source>Type a new label, then press Enter</source>
        <translation>Gõ nhãn mới rồi nhấn Enter</translation>
    </message>
    <message>
        <source>Shown above its spans. Automatic if empty</source>
        <translation>Hiện phía trên các đoạn. Để trống thì tự đặt</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Đổi…</translation>
    </message>
    <message>
        <source>Text only</source>
        <translation>Chỉ là chữ</translation>
    </message>
    <message>
        <source>A line for each value, with its spellings:
flat: căn hộ, chung cư</source>
        <translation>Mỗi giá trị một dòng, kèm các cách viết:
flat: căn hộ, chung cư</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Lên</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Xuống</translation>
    </message>
    <message>
        <source>Merge into…</source>
        <translation>Gộp vào…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Examples: {examples}</source>
        <translation>Ví dụ: {examples}</translation>
    </message>
    <message>
        <source>Delete “{name}” with its rules and its spans ({count:,})? Undo brings them back.</source>
        <translation>Xóa “{name}” cùng các quy tắc và các đoạn của nó ({count:,})? Có thể hoàn tác.</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>New label</source>
        <translation>Nhãn mới</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Full name</source>
        <translation>Tên đầy đủ</translation>
    </message>
    <message>
        <source>Short name</source>
        <translation>Tên ngắn</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Màu</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Phím</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>Đọc thành</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Các giá trị</translation>
    </message>
    <message>
        <source>Guideline</source>
        <translation>Hướng dẫn</translation>
    </message>
</context>
<context>
    <name>Learned</name>
    <message>
        <source>Nothing to show yet</source>
        <translation>Chưa có gì để xem</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>Huấn luyện lại</translation>
    </message>
    <message>
        <source>Reading the model</source>
        <translation>Đang đọc mô hình</translation>
    </message>
</context>
<context>
    <name>LinkBox</name>
    <message>
        <source>Relations</source>
        <translation>Quan hệ</translation>
    </message>
    <message>
        <source>Linked or not</source>
        <translation>Có liên kết hay không</translation>
    </message>
    <message>
        <source>In a chain</source>
        <translation>Thuộc một chuỗi</translation>
    </message>
</context>
<context>
    <name>LinkEditor</name>
    <message>
        <source>Turn it round</source>
        <translation>Đảo chiều</translation>
    </message>
    <message>
        <source>Same chain</source>
        <translation>Cùng chuỗi</translation>
    </message>
    <message>
        <source>Relations that fit</source>
        <translation>Các quan hệ phù hợp</translation>
    </message>
</context>
<context>
    <name>LinkList</name>
    <message>
        <source>Links of this document</source>
        <translation>Các liên kết của văn bản này</translation>
    </message>
    <message numerus="yes">
        <source>%n relation(s)</source>
        <translation>
            <numerusform>%Ln quan hệ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n chain(s)</source>
        <translation>
            <numerusform>%Ln chuỗi</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n suggested</source>
        <translation>
            <numerusform>%Ln gợi ý</numerusform>
        </translation>
    </message>
    <message>
        <source>Same chain</source>
        <translation>Cùng chuỗi</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Spanloom projects</source>
        <translation>Dự án Spanloom</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Mọi tệp</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Mở dự án</translation>
    </message>
    <message>
        <source>Restore from a backup…</source>
        <translation>Khôi phục từ bản sao lưu…</translation>
    </message>
    <message>
        <source>This is still running: {job}. Stop it?</source>
        <translation>Việc này vẫn đang chạy: {job}. Dừng lại?</translation>
    </message>
    <message>
        <source>Stop it</source>
        <translation>Dừng</translation>
    </message>
    <message>
        <source>Restore from a backup</source>
        <translation>Khôi phục từ bản sao lưu</translation>
    </message>
    <message>
        <source>Restoring</source>
        <translation>Đang khôi phục</translation>
    </message>
</context>
<context>
    <name>Matrix</name>
    <message>
        <source>(none)</source>
        <translation>(không)</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>File</source>
        <translation>Tệp</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Dự án</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Xem</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Trợ giúp</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>Dự án mới…</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>Mở dự án…</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Dự án gần đây</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Nhập…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
    <message>
        <source>Close the project</source>
        <translation>Đóng dự án</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Thoát</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Hoàn tác</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Làm lại</translation>
    </message>
    <message>
        <source>Paste documents…</source>
        <translation>Dán văn bản…</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Tìm</translation>
    </message>
    <message>
        <source>Preferences…</source>
        <translation>Tùy chọn…</translation>
    </message>
    <message>
        <source>Labels…</source>
        <translation>Nhãn…</translation>
    </message>
    <message>
        <source>Nesting, relations and chains…</source>
        <translation>Lồng nhau, quan hệ và chuỗi…</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Quy tắc…</translation>
    </message>
    <message>
        <source>CRF++ template…</source>
        <translation>Template CRF++…</translation>
    </message>
    <message>
        <source>Hand out batches…</source>
        <translation>Chia việc…</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>Huấn luyện lại</translation>
    </message>
    <message>
        <source>Check the project</source>
        <translation>Kiểm tra dự án</translation>
    </message>
    <message>
        <source>Restore from a backup…</source>
        <translation>Khôi phục từ bản sao lưu…</translation>
    </message>
    <message>
        <source>Document list</source>
        <translation>Danh sách văn bản</translation>
    </message>
    <message>
        <source>Spans and guideline</source>
        <translation>Các đoạn và hướng dẫn</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Chữ to hơn</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Chữ nhỏ hơn</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>Cỡ chữ thường</translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation>Phím tắt…</translation>
    </message>
    <message>
        <source>About Spanloom</source>
        <translation>Về Spanloom</translation>
    </message>
    <message>
        <source>Undo: {what}</source>
        <translation>Hoàn tác: {what}</translation>
    </message>
    <message>
        <source>Redo: {what}</source>
        <translation>Làm lại: {what}</translation>
    </message>
    <message>
        <source>The project is sound.</source>
        <translation>Dự án không có lỗi.</translation>
    </message>
    <message>
        <source>Checking</source>
        <translation>Đang kiểm tra</translation>
    </message>
    <message>
        <source>Spanloom {version}

Highlight spans in text while a CRF learns from you.</source>
        <translation>Spanloom {version}

Tô các đoạn trong văn bản, và một CRF học theo bạn.</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>(end)</source>
        <translation>(cuối)</translation>
    </message>
    <message>
        <source>(start)</source>
        <translation>(đầu)</translation>
    </message>
    <message>
        <source>--fast is for the formats model and records.</source>
        <translation>--fast chỉ dùng cho định dạng model và records.</translation>
    </message>
    <message>
        <source>--keep-spans needs a model that was trained with relations or chains, and no --marginals.</source>
        <translation>--keep-spans cần một mô hình đã huấn luyện với quan hệ hoặc chuỗi đồng tham chiếu, và không dùng cùng --marginals.</translation>
    </message>
    <message>
        <source>--label-column names no column with labels: {names}.</source>
        <translation>--label-column không chỉ tới cột nào có nhãn: {names}.</translation>
    </message>
    <message>
        <source>--marginals is for column files. Add --format crfpp, or leave it out.</source>
        <translation>--marginals chỉ dành cho tệp cột. Hãy thêm --format crfpp, hoặc bỏ nó đi.</translation>
    </message>
    <message>
        <source>-c and -f belong to a template. Give one with --template.</source>
        <translation>-c và -f đi cùng template. Hãy cho một template bằng --template.</translation>
    </message>
    <message>
        <source>-c must be above 0, as in crf_learn.</source>
        <translation>-c phải lớn hơn 0, như trong crf_learn.</translation>
    </message>
    <message>
        <source>A CoNLL-U line has a number, a word and eight more columns, with tabs between them. Correct this one.</source>
        <translation>Một dòng CoNLL-U gồm số, từ và tám cột nữa, cách nhau bằng tab. Hãy sửa dòng này.</translation>
    </message>
    <message>
        <source>A backup cannot be written in {folder}: {reason}. Free some space on that disk, or set SPANLOOM_HOME to a folder on another. The project itself is unharmed.</source>
        <translation>Không thể ghi bản sao lưu vào {folder}: {reason}. Hãy giải phóng dung lượng trên ổ đĩa đó, hoặc đặt SPANLOOM_HOME thành thư mục trên ổ khác. Dự án không bị ảnh hưởng.</translation>
    </message>
    <message>
        <source>A fast model is taught in a project. Give the project, or export it with --fast.</source>
        <translation>Mô hình nhanh được dạy trong dự án. Hãy chỉ định dự án, hoặc xuất mô hình với --fast.</translation>
    </message>
    <message>
        <source>A link must end on a span.</source>
        <translation>Liên kết phải kết thúc ở một đoạn.</translation>
    </message>
    <message>
        <source>A quoted cell is not closed properly ({reason}). Write a quote inside a cell twice, or save the table again from a spreadsheet.</source>
        <translation>Một ô trong ngoặc kép không được đóng đúng ({reason}). Hãy viết dấu ngoặc kép trong ô hai lần, hoặc lưu lại bảng từ phần mềm bảng tính.</translation>
    </message>
    <message>
        <source>A relation has no name, or one that starts with a colon. Give it another.</source>
        <translation>Một quan hệ không có tên, hoặc tên bắt đầu bằng dấu hai chấm. Hãy đặt tên khác.</translation>
    </message>
    <message>
        <source>A relation or chain names the span {span}, which the row does not have. Give a span’s place in the row’s list, counting from 0, or in doccano’s rows its id.</source>
        <translation>Một quan hệ hoặc chuỗi nhắc đến đoạn {span} mà dòng này không có. Hãy ghi vị trí của đoạn trong danh sách của dòng, đếm từ 0, hoặc id của nó nếu là dòng của doccano.</translation>
    </message>
    <message>
        <source>A row must be a JSON object with a “text”. Correct it, or choose another --format.</source>
        <translation>Mỗi dòng phải là một đối tượng JSON có “text”. Hãy sửa, hoặc chọn --format khác.</translation>
    </message>
    <message>
        <source>A segmentation project marks only words. For labels, create a project for spans.</source>
        <translation>Dự án tách từ chỉ đánh dấu từ. Muốn dùng nhãn, hãy tạo dự án gán nhãn đoạn.</translation>
    </message>
    <message>
        <source>A span cannot be linked to itself.</source>
        <translation>Không thể liên kết một đoạn với chính nó.</translation>
    </message>
    <message>
        <source>A span has no label. Give it one, or remove it.</source>
        <translation>Một đoạn không có nhãn. Hãy gán nhãn hoặc xóa nó.</translation>
    </message>
    <message>
        <source>A span of the hidden label {name} is there. Show it first.</source>
        <translation>Ở đó có một đoạn của nhãn đang ẩn {name}. Hãy hiện nhãn đó trước.</translation>
    </message>
    <message>
        <source>A suggestion is not a span. Write it as [start, end, label, confidence].</source>
        <translation>Một gợi ý không phải là đoạn. Hãy viết thành [start, end, label, confidence].</translation>
    </message>
    <message>
        <source>A tag has no word before it. Remove it, or put it after its word.</source>
        <translation>Một thẻ không có từ đứng trước. Hãy xóa, hoặc đặt nó sau từ của nó.</translation>
    </message>
    <message>
        <source>Accept every suggestion</source>
        <translation>Nhận mọi gợi ý</translation>
    </message>
    <message>
        <source>Accept the suggestion; when segmenting, split or join</source>
        <translation>Nhận gợi ý; khi tách từ thì tách hoặc nối</translation>
    </message>
    <message>
        <source>Accept {count} suggestions</source>
        <translation>Nhận {count} gợi ý</translation>
    </message>
    <message>
        <source>Accept “{text}”</source>
        <translation>Nhận “{text}”</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Tỉ lệ thẻ đúng</translation>
    </message>
    <message>
        <source>Add the label {name}</source>
        <translation>Thêm nhãn {name}</translation>
    </message>
    <message>
        <source>Add the relation {name}</source>
        <translation>Thêm quan hệ {name}</translation>
    </message>
    <message>
        <source>After an emoji or a rare character, the offsets could count code points (giving {one}) or UTF-16 units (giving {other}). Say which with --offsets code-points or --offsets utf-16.</source>
        <translation>Sau emoji hoặc ký tự hiếm, vị trí có thể tính theo điểm mã (ra {one}) hoặc đơn vị UTF-16 (ra {other}). Hãy chọn bằng --offsets code-points hoặc --offsets utf-16.</translation>
    </message>
    <message>
        <source>After one tag</source>
        <translation>Sau một thẻ</translation>
    </message>
    <message>
        <source>After two tags</source>
        <translation>Sau hai thẻ</translation>
    </message>
    <message>
        <source>Against: {reason}</source>
        <translation>Phản đối: {reason}</translation>
    </message>
    <message>
        <source>Agreement is measured once two annotators have finished the same document.</source>
        <translation>Độ đồng thuận được đo khi hai người gán nhãn đã làm xong cùng một văn bản.</translation>
    </message>
    <message>
        <source>All pairs</source>
        <translation>Mọi cặp</translation>
    </message>
    <message>
        <source>All relations</source>
        <translation>Mọi quan hệ</translation>
    </message>
    <message>
        <source>An ENAMEX tag has no TYPE, or no partner on its line. Correct it.</source>
        <translation>Một thẻ ENAMEX thiếu TYPE hoặc thiếu thẻ đi cặp trên cùng dòng. Hãy sửa lại.</translation>
    </message>
    <message>
        <source>An annotator needs a name. Type one.</source>
        <translation>Người gán nhãn cần có tên. Hãy nhập tên.</translation>
    </message>
    <message>
        <source>Annotate</source>
        <translation>Gán nhãn</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>Annotators disagree</source>
        <translation>Người gán nhãn bất đồng</translation>
    </message>
    <message>
        <source>Annotators disagree on document {id}. Settle it on the Review page.</source>
        <translation>Những người gán nhãn chưa thống nhất về văn bản {id}. Hãy phân xử ở trang Rà soát.</translation>
    </message>
    <message>
        <source>Annotators’ versions taken in</source>
        <translation>Số bản của người gán nhãn đã gộp</translation>
    </message>
    <message>
        <source>Area in m²</source>
        <translation>Diện tích, m²</translation>
    </message>
    <message>
        <source>Back through the likely errors</source>
        <translation>Lùi lại qua các chỗ dễ sai</translation>
    </message>
    <message>
        <source>Backward matching</source>
        <translation>Khớp ngược</translation>
    </message>
    <message>
        <source>Between the text and the list</source>
        <translation>Chuyển giữa văn bản và danh sách</translation>
    </message>
    <message>
        <source>Bigram HMM</source>
        <translation>HMM bậc một</translation>
    </message>
    <message>
        <source>Bracketed names read as their separate words</source>
        <translation>Tên trong ngoặc vuông được đọc thành từng từ</translation>
    </message>
    <message>
        <source>Brill tagger</source>
        <translation>Bộ gán Brill</translation>
    </message>
    <message>
        <source>By label</source>
        <translation>Theo nhãn</translation>
    </message>
    <message>
        <source>By link</source>
        <translation>Theo liên kết</translation>
    </message>
    <message>
        <source>By pair</source>
        <translation>Theo cặp</translation>
    </message>
    <message>
        <source>Bytes that are not in the encoding, replaced by �</source>
        <translation>Byte không thuộc bảng mã, đã thay bằng �</translation>
    </message>
    <message>
        <source>CLUENER</source>
        <translation>CLUENER</translation>
    </message>
    <message>
        <source>CRF that learns from each document as you confirm it</source>
        <translation>CRF học từ mỗi văn bản ngay khi bạn xác nhận</translation>
    </message>
    <message>
        <source>CRF++ can only run a model that was trained with a template. Train with one first.</source>
        <translation>CRF++ chỉ chạy được mô hình huấn luyện bằng template. Hãy huấn luyện với template trước.</translation>
    </message>
    <message>
        <source>CRF++ columns</source>
        <translation>Tệp cột CRF++</translation>
    </message>
    <message>
        <source>CRF++ text model</source>
        <translation>Mô hình dạng văn bản của CRF++</translation>
    </message>
    <message>
        <source>CRF++&apos;s text model cannot hold a space in a template line. Remove it and retrain.</source>
        <translation>Mô hình văn bản của CRF++ không chứa được dấu cách trong dòng template. Hãy bỏ nó và huấn luyện lại.</translation>
    </message>
    <message>
        <source>CRFsuite</source>
        <translation>CRFsuite</translation>
    </message>
    <message>
        <source>CRFsuite always weighs pairs of tags. Add a line B to the template, or use crf.</source>
        <translation>CRFsuite luôn tính trọng số cho cặp thẻ. Hãy thêm dòng B vào template, hoặc dùng crf.</translation>
    </message>
    <message>
        <source>CSV or TSV table</source>
        <translation>Bảng CSV hoặc TSV</translation>
    </message>
    <message>
        <source>Cannot make the folder {path}: {reason}. Choose another.</source>
        <translation>Không tạo được thư mục {path}: {reason}. Hãy chọn thư mục khác.</translation>
    </message>
    <message>
        <source>Cannot write {path}: {reason}.</source>
        <translation>Không ghi được {path}: {reason}.</translation>
    </message>
    <message>
        <source>Cannot write {path}: {reason}. Check that its folder exists, may be written to and has room, and that no other program has the file open.</source>
        <translation>Không ghi được {path}: {reason}. Hãy kiểm tra thư mục có tồn tại, được phép ghi, còn chỗ, và không có chương trình nào đang mở tệp.</translation>
    </message>
    <message>
        <source>Cells cut short at Excel’s limit of 32,767 characters</source>
        <translation>Ô bị cắt ở giới hạn 32.767 ký tự của Excel</translation>
    </message>
    <message>
        <source>Cells given a leading &apos; so that a spreadsheet will not run them as formulas</source>
        <translation>Ô được thêm dấu &apos; ở đầu để bảng tính không chạy như công thức</translation>
    </message>
    <message>
        <source>Chains</source>
        <translation>Chuỗi đồng tham chiếu</translation>
    </message>
    <message>
        <source>Chains left out, since the project has none</source>
        <translation>Chuỗi bị bỏ vì dự án không dùng chuỗi</translation>
    </message>
    <message>
        <source>Chains that lost a span which was left out</source>
        <translation>Chuỗi mất một đoạn đã bị bỏ</translation>
    </message>
    <message>
        <source>Chains that this format cannot hold</source>
        <translation>Chuỗi mà định dạng này không chứa được</translation>
    </message>
    <message>
        <source>Chains were turned on.</source>
        <translation>Đã bật chuỗi.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Đổi</translation>
    </message>
    <message>
        <source>Change the label {name}</source>
        <translation>Sửa nhãn {name}</translation>
    </message>
    <message>
        <source>Change the note on {which}</source>
        <translation>Sửa ghi chú của {which}</translation>
    </message>
    <message>
        <source>Change the relation {name}</source>
        <translation>Sửa quan hệ {name}</translation>
    </message>
    <message>
        <source>Change the rules</source>
        <translation>Sửa quy tắc</translation>
    </message>
    <message>
        <source>Change the template</source>
        <translation>Sửa template</translation>
    </message>
    <message>
        <source>Character trigrams</source>
        <translation>Trigram ký tự</translation>
    </message>
    <message>
        <source>Characters</source>
        <translation>Ký tự</translation>
    </message>
    <message>
        <source>Chinese names: people, places and organisations</source>
        <translation>Tên riêng tiếng Trung: người, địa danh và tổ chức</translation>
    </message>
    <message>
        <source>Choose a label by typing its name</source>
        <translation>Chọn nhãn bằng cách gõ tên</translation>
    </message>
    <message>
        <source>Choose the labels to show</source>
        <translation>Chọn các nhãn cần hiện</translation>
    </message>
    <message>
        <source>Clear occurrences ({count})</source>
        <translation>Xóa nhãn các lần xuất hiện ({count})</translation>
    </message>
    <message>
        <source>Clear the selection</source>
        <translation>Xóa nhãn vùng chọn</translation>
    </message>
    <message>
        <source>CoNLL-U</source>
        <translation>CoNLL-U</translation>
    </message>
    <message>
        <source>Column {column} does not exist. Before the tag, the data&apos;s last column is {last}.</source>
        <translation>Không có cột {column}. Trước cột thẻ, cột cuối của dữ liệu là {last}.</translation>
    </message>
    <message>
        <source>Columns left out, since a comment cannot hold them</source>
        <translation>Cột bị bỏ vì dòng chú thích không chứa được</translation>
    </message>
    <message>
        <source>Columns of tags, one for each level from the outermost (CRF++ learns the last)</source>
        <translation>Cột thẻ, mỗi cấp một cột từ cấp ngoài cùng (CRF++ học cột cuối)</translation>
    </message>
    <message>
        <source>Columns that look like labels, kept but not read as spans</source>
        <translation>Cột trông giống nhãn, được giữ lại nhưng không đọc thành đoạn</translation>
    </message>
    <message>
        <source>Commonest transitions</source>
        <translation>Chuyển thẻ thường gặp nhất</translation>
    </message>
    <message>
        <source>Commonest words</source>
        <translation>Từ thường gặp nhất</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Độ tin cậy</translation>
    </message>
    <message>
        <source>Confirm and open the next</source>
        <translation>Xác nhận và mở văn bản tiếp</translation>
    </message>
    <message>
        <source>Confirm document {id}</source>
        <translation>Xác nhận văn bản {id}</translation>
    </message>
    <message>
        <source>Confirmed before a label was added</source>
        <translation>Xác nhận trước khi thêm một nhãn</translation>
    </message>
    <message>
        <source>Copy the selection</source>
        <translation>Sao chép vùng chọn</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Số lần sửa</translation>
    </message>
    <message>
        <source>Delete the label {name}</source>
        <translation>Xóa nhãn {name}</translation>
    </message>
    <message>
        <source>Delete the relation {name}</source>
        <translation>Xóa quan hệ {name}</translation>
    </message>
    <message>
        <source>Delete the span “{text}”</source>
        <translation>Xóa đoạn “{text}”</translation>
    </message>
    <message>
        <source>Delete {which}</source>
        <translation>Xóa {which}</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Bất đồng</translation>
    </message>
    <message>
        <source>Discontinuous spans split into their parts</source>
        <translation>Đoạn không liền được tách thành từng phần</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Dismiss a likely mistake</source>
        <translation>Bỏ qua một lỗi nghi ngờ</translation>
    </message>
    <message>
        <source>Disputed documents left out; settle them on the Review page</source>
        <translation>Văn bản bất đồng bị bỏ ra; hãy chốt ở trang Rà soát</translation>
    </message>
    <message>
        <source>Disputed documents written with the spans that all annotators share, or that you drew</source>
        <translation>Văn bản còn bất đồng, được ghi với các đoạn mà mọi người cùng gán hoặc do bạn gán</translation>
    </message>
    <message>
        <source>Document</source>
        <translation>Văn bản</translation>
    </message>
    <message>
        <source>Document {id} is not in the project. It may have been deleted.</source>
        <translation>Văn bản {id} không có trong dự án. Có thể nó đã bị xóa.</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Văn bản</translation>
    </message>
    <message>
        <source>Documents added: {count:,}</source>
        <translation>Văn bản đã thêm: {count:,}</translation>
    </message>
    <message>
        <source>Documents confirmed before a label was added, which may lack its spans</source>
        <translation>Văn bản xác nhận trước khi thêm một nhãn, có thể thiếu đoạn của nhãn đó</translation>
    </message>
    <message>
        <source>Documents confirmed before nesting, a relation or chains were added</source>
        <translation>Tài liệu được xác nhận trước khi thêm đoạn lồng nhau, một quan hệ hoặc chuỗi</translation>
    </message>
    <message>
        <source>Documents left out of training, since they repeat the test text</source>
        <translation>Văn bản không dùng để huấn luyện vì trùng với văn bản kiểm tra</translation>
    </message>
    <message>
        <source>Documents left unfinished, since they have unconfirmed suggestions</source>
        <translation>Văn bản để là chưa xong vì còn gợi ý chưa xác nhận</translation>
    </message>
    <message>
        <source>Documents missing from token_tags</source>
        <translation>Văn bản thiếu trong token_tags</translation>
    </message>
    <message>
        <source>Documents read as counting code points, though UTF-16 units would fit too</source>
        <translation>Văn bản được đọc theo điểm mã, dù đơn vị UTF-16 cũng khớp</translation>
    </message>
    <message>
        <source>Documents that do not seem to be in the project’s language</source>
        <translation>Văn bản có vẻ không thuộc ngôn ngữ của dự án</translation>
    </message>
    <message>
        <source>Documents that were already there</source>
        <translation>Văn bản đã có sẵn</translation>
    </message>
    <message>
        <source>Documents where brackets that look like marks were made full-width</source>
        <translation>Văn bản có dấu ngoặc giống ký hiệu được đổi sang dạng toàn chiều rộng</translation>
    </message>
    <message>
        <source>Documents whose accents were composed, as their offsets require</source>
        <translation>Văn bản được gộp dấu cho khớp với vị trí</translation>
    </message>
    <message>
        <source>Documents whose annotators have taken their work back</source>
        <translation>Văn bản mà người gán nhãn đã rút lại phần mình làm</translation>
    </message>
    <message>
        <source>Documents whose labels differ from the file’s, and stay (--replace takes the file’s)</source>
        <translation>Văn bản có nhãn khác với tệp, được giữ nguyên (--replace lấy nhãn của tệp)</translation>
    </message>
    <message>
        <source>Documents whose line breaks became spaces</source>
        <translation>Văn bản có ngắt dòng đổi thành dấu cách</translation>
    </message>
    <message>
        <source>Documents whose offsets were converted from UTF-16 units</source>
        <translation>Văn bản có vị trí được đổi từ đơn vị UTF-16</translation>
    </message>
    <message>
        <source>Documents whose spacing and line breaks are not kept</source>
        <translation>Văn bản không giữ được khoảng trắng và ngắt dòng</translation>
    </message>
    <message>
        <source>Documents whose state does not follow from their annotations</source>
        <translation>Văn bản có trạng thái không khớp với nhãn đã gán</translation>
    </message>
    <message>
        <source>Documents whose suggested inner spans and links were left out</source>
        <translation>Tài liệu bị bỏ các gợi ý về đoạn lồng bên trong và liên kết</translation>
    </message>
    <message>
        <source>Documents whose tabs became spaces</source>
        <translation>Văn bản có tab đổi thành dấu cách</translation>
    </message>
    <message>
        <source>Documents whose text has been altered</source>
        <translation>Văn bản có nội dung bị thay đổi</translation>
    </message>
    <message>
        <source>Documents with a relation that lacks an end</source>
        <translation>Văn bản có quan hệ thiếu một đầu</translation>
    </message>
    <message>
        <source>Documents with a span outside the text</source>
        <translation>Văn bản có đoạn nằm ngoài nội dung</translation>
    </message>
    <message>
        <source>Documents with a token cut short, since CRF++ reads no longer lines</source>
        <translation>Văn bản có token bị cắt, vì CRF++ không đọc dòng dài hơn</translation>
    </message>
    <message>
        <source>Documents with nesting, chains or relations that the project lacks</source>
        <translation>Văn bản có đoạn lồng nhau, chuỗi hoặc quan hệ mà dự án không có</translation>
    </message>
    <message>
        <source>Documents with new notes</source>
        <translation>Văn bản có ghi chú mới</translation>
    </message>
    <message>
        <source>Documents with newly rejected links</source>
        <translation>Văn bản có liên kết mới bị từ chối</translation>
    </message>
    <message>
        <source>Documents with no text left out</source>
        <translation>Văn bản rỗng bị bỏ</translation>
    </message>
    <message>
        <source>Documents with overlapping spans</source>
        <translation>Văn bản có đoạn chồng nhau</translation>
    </message>
    <message>
        <source>Documents with what looks like markup, kept as text</source>
        <translation>Văn bản có phần giống mã đánh dấu, được giữ nguyên</translation>
    </message>
    <message>
        <source>Documents written without the extra columns of their tokens</source>
        <translation>Văn bản được ghi thiếu các cột phụ của token</translation>
    </message>
    <message>
        <source>Documents written without their other columns</source>
        <translation>Văn bản được ghi thiếu các cột khác</translation>
    </message>
    <message>
        <source>Documents written without their suggestions</source>
        <translation>Văn bản được ghi thiếu gợi ý</translation>
    </message>
    <message>
        <source>Documents written without their tags</source>
        <translation>Văn bản được ghi thiếu thẻ</translation>
    </message>
    <message>
        <source>Documents: {count:,}</source>
        <translation>Văn bản: {count:,}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Đã xong</translation>
    </message>
    <message>
        <source>Dropped: {what}.</source>
        <translation>Phần bị bỏ: {what}.</translation>
    </message>
    <message>
        <source>ENAMEX markup (VLSP, MUC)</source>
        <translation>Đánh dấu ENAMEX (VLSP, MUC)</translation>
    </message>
    <message>
        <source>Earlier models</source>
        <translation>Các mô hình trước</translation>
    </message>
    <message>
        <source>Effort</source>
        <translation>Công sức</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Bảng mã</translation>
    </message>
    <message>
        <source>Equivalences read as chains, without their name</source>
        <translation>Quan hệ tương đương được đọc thành chuỗi, không giữ tên</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Ước lượng</translation>
    </message>
    <message>
        <source>Events, attributes and notes left out</source>
        <translation>Sự kiện, thuộc tính và ghi chú bị bỏ</translation>
    </message>
    <message>
        <source>Every done document repeats one in {path}. Score on other text.</source>
        <translation>Mọi văn bản đã xong đều trùng với văn bản trong {path}. Hãy chấm điểm trên văn bản khác.</translation>
    </message>
    <message>
        <source>Every new document has been handed out. Import more first.</source>
        <translation>Mọi văn bản mới đã được giao. Hãy nhập thêm.</translation>
    </message>
    <message>
        <source>Exact or near repeats, kept and marked</source>
        <translation>Bản trùng hoặc gần trùng, được giữ và đánh dấu</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Bảng tính Excel</translation>
    </message>
    <message>
        <source>Exclude {which}</source>
        <translation>Loại {which}</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>Đã loại</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>F1 of the model alone</source>
        <translation>F1 của riêng mô hình</translation>
    </message>
    <message>
        <source>F1 of the rules alone</source>
        <translation>F1 của riêng các quy tắc</translation>
    </message>
    <message>
        <source>F1, spans given</source>
        <translation>F1, cho sẵn đoạn</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>Đặc trưng</translation>
    </message>
    <message>
        <source>Files of other kinds passed over</source>
        <translation>Tệp loại khác bị bỏ qua</translation>
    </message>
    <message>
        <source>Files padded with _ because only some documents have extra columns</source>
        <translation>Tệp được đệm _ vì chỉ một số văn bản có cột phụ</translation>
    </message>
    <message>
        <source>Files that could not be read beyond a fault</source>
        <translation>Tệp không đọc tiếp được sau chỗ lỗi</translation>
    </message>
    <message>
        <source>Files whose lemmas, features and dependencies were left out</source>
        <translation>Tệp bị bỏ từ gốc, đặc điểm hình thái và quan hệ phụ thuộc</translation>
    </message>
    <message>
        <source>Files with no B- or I- tags, where each tagged token became a span</source>
        <translation>Tệp không có thẻ B- hay I-, mỗi token có thẻ thành một đoạn</translation>
    </message>
    <message>
        <source>Files with no span, on which CRF++ cannot train</source>
        <translation>Tệp không có đoạn nào, CRF++ không huấn luyện được</translation>
    </message>
    <message>
        <source>Find other occurrences</source>
        <translation>Tìm các lần xuất hiện khác</translation>
    </message>
    <message>
        <source>First token</source>
        <translation>Token đầu</translation>
    </message>
    <message>
        <source>First-order hidden Markov model</source>
        <translation>Mô hình Markov ẩn bậc một</translation>
    </message>
    <message>
        <source>Fix a likely mistake</source>
        <translation>Sửa một lỗi nghi ngờ</translation>
    </message>
    <message>
        <source>Fix a suggestion</source>
        <translation>Sửa một gợi ý</translation>
    </message>
    <message>
        <source>Fix as proposed</source>
        <translation>Sửa theo đề xuất</translation>
    </message>
    <message>
        <source>Fix “{text}” in {count} places</source>
        <translation>Sửa “{text}” ở {count} chỗ</translation>
    </message>
    <message>
        <source>Flag or unflag</source>
        <translation>Gắn hoặc bỏ cờ</translation>
    </message>
    <message>
        <source>Flag {which}</source>
        <translation>Gắn cờ {which}</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Có cờ</translation>
    </message>
    <message>
        <source>For: {reason}</source>
        <translation>Ủng hộ: {reason}</translation>
    </message>
    <message>
        <source>Forward matching</source>
        <translation>Khớp xuôi</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Từ</translation>
    </message>
    <message>
        <source>Give each annotator a name of their own.</source>
        <translation>Hãy đặt cho mỗi người một tên riêng.</translation>
    </message>
    <message>
        <source>Give either --test or --folds, not both.</source>
        <translation>Chỉ dùng --test hoặc --folds, không dùng cả hai.</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Handed</source>
        <translation>Đã giao</translation>
    </message>
    <message>
        <source>Has a note</source>
        <translation>Có ghi chú</translation>
    </message>
    <message>
        <source>Imported as a suggestion of {label}</source>
        <translation>Được nhập làm gợi ý {label}</translation>
    </message>
    <message>
        <source>In commands: --model {name}</source>
        <translation>Trong dòng lệnh: --model {name}</translation>
    </message>
    <message>
        <source>Include {which}</source>
        <translation>Đưa vào lại {which}</translation>
    </message>
    <message>
        <source>Inline B-/I- tags</source>
        <translation>Thẻ B-/I- trong dòng</translation>
    </message>
    <message>
        <source>Inner spans</source>
        <translation>Đoạn lồng trong</translation>
    </message>
    <message>
        <source>Inner spans that this format cannot hold</source>
        <translation>Đoạn lồng bên trong mà định dạng này không chứa được</translation>
    </message>
    <message>
        <source>Interpolation weights</source>
        <translation>Trọng số nội suy</translation>
    </message>
    <message>
        <source>It cannot be read ({reason}). Check its name, and that it is whole and yours to read.</source>
        <translation>Không đọc được ({reason}). Hãy kiểm tra tên tệp, tệp còn nguyên vẹn và bạn có quyền đọc.</translation>
    </message>
    <message>
        <source>It has a password, or is damaged or oddly packed. Unpack it and import the folder.</source>
        <translation>Tệp có mật khẩu, bị hỏng hoặc nén kiểu lạ. Hãy giải nén rồi nhập thư mục.</translation>
    </message>
    <message>
        <source>It holds no file to read. Those end in: {suffixes}.</source>
        <translation>Không có tệp nào để đọc. Các đuôi đọc được: {suffixes}.</translation>
    </message>
    <message>
        <source>It unpacks to more than {limit} GB. Unpack it, or save it as CSV, and import that.</source>
        <translation>Giải nén ra hơn {limit} GB. Hãy giải nén, hoặc lưu thành CSV, rồi nhập.</translation>
    </message>
    <message>
        <source>It was made of the file at {path}.</source>
        <translation>Bản này được tạo từ tệp ở {path}.</translation>
    </message>
    <message>
        <source>Its text, {name}, is missing. Put the two files in one folder.</source>
        <translation>Thiếu tệp văn bản {name}. Hãy để hai tệp trong cùng thư mục.</translation>
    </message>
    <message>
        <source>JSON Lines (doccano, Prodigy)</source>
        <translation>JSON Lines (doccano, Prodigy)</translation>
    </message>
    <message>
        <source>Join the word to the next</source>
        <translation>Nối từ với từ sau</translation>
    </message>
    <message>
        <source>Join “{text}”</source>
        <translation>Nối “{text}”</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Loại</translation>
    </message>
    <message>
        <source>Known words</source>
        <translation>Từ đã biết</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Label Studio</source>
        <translation>Label Studio</translation>
    </message>
    <message>
        <source>Label occurrences as {label} ({count})</source>
        <translation>Gán nhãn {label} cho các lần xuất hiện ({count})</translation>
    </message>
    <message>
        <source>Label the ticked</source>
        <translation>Gán nhãn mục đã chọn</translation>
    </message>
    <message>
        <source>Label “{text}” as {label}</source>
        <translation>Gán nhãn {label} cho “{text}”</translation>
    </message>
    <message>
        <source>Labelled {label}</source>
        <translation>Đã gán nhãn {label}</translation>
    </message>
    <message>
        <source>Labelling</source>
        <translation>Gán nhãn</translation>
    </message>
    <message>
        <source>Labels renamed to suit the format</source>
        <translation>Nhãn được đổi tên cho hợp định dạng</translation>
    </message>
    <message>
        <source>Labels that a file never uses, so that its documents teach nothing about them</source>
        <translation>Nhãn mà tệp không hề dùng, nên văn bản trong tệp không dạy gì về chúng</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Liên kết</translation>
    </message>
    <message>
        <source>Link F1</source>
        <translation>F1 liên kết</translation>
    </message>
    <message>
        <source>Marked</source>
        <translation>Đã đánh dấu</translation>
    </message>
    <message>
        <source>Nested spans were turned on.</source>
        <translation>Đã bật đoạn lồng nhau.</translation>
    </message>
    <message>
        <source>New relations: {names}</source>
        <translation>Quan hệ mới: {names}</translation>
    </message>
    <message>
        <source>Next relation or suggested link</source>
        <translation>Quan hệ hoặc liên kết gợi ý tiếp theo</translation>
    </message>
    <message>
        <source>No relation between {one} and {other}</source>
        <translation>Không có quan hệ giữa {one} và {other}</translation>
    </message>
    <message>
        <source>No relation goes from {head} to {tail}.</source>
        <translation>Không có quan hệ nào đi từ {head} đến {tail}.</translation>
    </message>
    <message>
        <source>No span on {span}</source>
        <translation>Không có đoạn nào ở {span}</translation>
    </message>
    <message>
        <source>Only a project for spans can have nesting, relations or chains.</source>
        <translation>Chỉ dự án gán nhãn đoạn mới có đoạn lồng nhau, quan hệ hoặc chuỗi.</translation>
    </message>
    <message>
        <source>Pairs in chains</source>
        <translation>Các cặp trong chuỗi</translation>
    </message>
    <message>
        <source>Put a span in a chain</source>
        <translation>Đưa một đoạn vào chuỗi</translation>
    </message>
    <message>
        <source>Put the span in a chain with the one chosen next</source>
        <translation>Đưa đoạn này vào chuỗi với đoạn chọn tiếp theo</translation>
    </message>
    <message>
        <source>Records: a row for each relation</source>
        <translation>Bảng: mỗi quan hệ một dòng</translation>
    </message>
    <message>
        <source>Reject a suggested link</source>
        <translation>Bác một liên kết gợi ý</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Quan hệ</translation>
    </message>
    <message>
        <source>Relations and chains</source>
        <translation>Quan hệ và chuỗi</translation>
    </message>
    <message>
        <source>Relations left out, since the project has none</source>
        <translation>Quan hệ bị bỏ vì dự án không dùng quan hệ</translation>
    </message>
    <message>
        <source>Relations left out, since they do not join two spans that were read</source>
        <translation>Quan hệ bị bỏ vì không nối hai đoạn đã đọc được</translation>
    </message>
    <message>
        <source>Relations left out, since they were deleted here (add those, and merge again)</source>
        <translation>Quan hệ bị bỏ qua vì đã bị xóa ở đây (hãy thêm lại rồi gộp lần nữa)</translation>
    </message>
    <message>
        <source>Relations that this format cannot hold</source>
        <translation>Quan hệ mà định dạng này không chứa được</translation>
    </message>
    <message>
        <source>Results that are not spans, such as choices, left out</source>
        <translation>Kết quả không phải là đoạn, như lựa chọn, bị bỏ</translation>
    </message>
    <message>
        <source>Rows whose links were left out, since their spans are not as listed</source>
        <translation>Dòng bị bỏ liên kết vì các đoạn không còn như đã liệt kê</translation>
    </message>
    <message>
        <source>Select a span first.</source>
        <translation>Hãy chọn một đoạn trước.</translation>
    </message>
    <message>
        <source>Select a span that is in a chain first.</source>
        <translation>Hãy chọn một đoạn thuộc chuỗi trước.</translation>
    </message>
    <message>
        <source>Shared links</source>
        <translation>Liên kết chung</translation>
    </message>
    <message>
        <source>Some spans are in chains. Take them out first.</source>
        <translation>Một số đoạn đang thuộc chuỗi. Hãy đưa chúng ra trước.</translation>
    </message>
    <message>
        <source>Some spans lie inside others. Delete those first.</source>
        <translation>Một số đoạn nằm trong đoạn khác. Hãy xóa chúng trước.</translation>
    </message>
    <message>
        <source>Start a relation at the span, or end it there</source>
        <translation>Bắt đầu hoặc kết thúc quan hệ tại đoạn này</translation>
    </message>
    <message>
        <source>Switch chains</source>
        <translation>Bật hoặc tắt chuỗi</translation>
    </message>
    <message>
        <source>Switch nested spans</source>
        <translation>Bật hoặc tắt đoạn lồng nhau</translation>
    </message>
    <message>
        <source>Take a span out of its chain</source>
        <translation>Đưa một đoạn ra khỏi chuỗi</translation>
    </message>
    <message>
        <source>Take the span out of its chain</source>
        <translation>Đưa đoạn này ra khỏi chuỗi</translation>
    </message>
    <message>
        <source>There is no relation “{name}”. Add it first, or choose another.</source>
        <translation>Không có quan hệ “{name}”. Hãy thêm nó trước, hoặc chọn quan hệ khác.</translation>
    </message>
    <message>
        <source>This project has no chains. Turn them on in the Project menu.</source>
        <translation>Dự án này không dùng chuỗi. Hãy bật trong trình đơn Dự án.</translation>
    </message>
    <message>
        <source>This project has no relations. Write records instead.</source>
        <translation>Dự án này không có quan hệ. Hãy xuất bảng theo văn bản.</translation>
    </message>
    <message>
        <source>To take what was left out, turn on nested spans or chains, or add a relation, in the Project menu, and import again with --replace. A new project takes them all.</source>
        <translation>Để lấy phần bị bỏ, hãy bật đoạn lồng nhau hoặc chuỗi, hoặc thêm một quan hệ, trong trình đơn Dự án, rồi nhập lại với --replace. Dự án mới sẽ nhận tất cả.</translation>
    </message>
    <message>
        <source>{model} on nesting and links</source>
        <translation>{model} với đoạn lồng nhau và liên kết</translation>
    </message>
    <message>
        <source>{name} does not go from {head} to {tail}.</source>
        <translation>{name} không đi từ {head} đến {tail}.</translation>
    </message>
    <message>
        <source>{name}, from {head} to {tail}</source>
        <translation>{name}, từ {head} đến {tail}</translation>
    </message>
    <message>
        <source>{name}: one download of {size:,} MB from {hub}</source>
        <translation>{name}: tải một lần {size:,} MB từ {hub}</translation>
    </message>
    <message>
        <source>Files whose offsets were not read as characters</source>
        <translation>Tệp có vị trí không tính theo ký tự</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Một con số</translation>
    </message>
    <message>
        <source>A property, with its rooms, floors and papers</source>
        <translation>Bất động sản, với số phòng, số tầng và pháp lý</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Địa chỉ</translation>
    </message>
    <message>
        <source>All rows: {count:,}</source>
        <translation>Tất cả các dòng: {count:,}</translation>
    </message>
    <message>
        <source>An annotation has no “result”. Export from Label Studio again, as JSON.</source>
        <translation>Một bản gán nhãn không có “result”. Hãy xuất lại từ Label Studio dưới dạng JSON.</translation>
    </message>
    <message>
        <source>Area, m²</source>
        <translation>Diện tích, m²</translation>
    </message>
    <message>
        <source>Bathrooms</source>
        <translation>Phòng tắm</translation>
    </message>
    <message>
        <source>Bedrooms</source>
        <translation>Phòng ngủ</translation>
    </message>
    <message>
        <source>Between the table and the text</source>
        <translation>Chuyển giữa bảng và văn bản</translation>
    </message>
    <message>
        <source>Cells with an error, read as empty</source>
        <translation>Ô bị lỗi, được đọc là ô trống</translation>
    </message>
    <message>
        <source>Comments and headers left out</source>
        <translation>Dòng chú thích và tiêu đề bị bỏ qua</translation>
    </message>
    <message>
        <source>Deal</source>
        <translation>Giao dịch</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Hướng</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>Bất đồng</translation>
    </message>
    <message>
        <source>Disputes to settle on the Review page: {count:,}</source>
        <translation>Bất đồng cần phân xử ở trang Rà soát: {count:,}</translation>
    </message>
    <message>
        <source>District</source>
        <translation>Quận, huyện</translation>
    </message>
    <message>
        <source>Document numbers</source>
        <translation>Số thứ tự văn bản</translation>
    </message>
    <message>
        <source>Documents changed both here and in the file, with both versions kept</source>
        <translation>Văn bản đã đổi cả ở đây lẫn trong tệp, giữ cả hai bản</translation>
    </message>
    <message>
        <source>Documents deleted in the other copy, which stay here</source>
        <translation>Văn bản đã bị xóa ở bản sao kia, vẫn giữ ở đây</translation>
    </message>
    <message>
        <source>Documents left untagged, since a pattern ran too long</source>
        <translation>Văn bản chưa được gán nhãn, vì một mẫu chạy quá lâu</translation>
    </message>
    <message>
        <source>Documents that have changed here since the file was exported, and stay so</source>
        <translation>Văn bản đã đổi ở đây sau khi xuất tệp, được giữ nguyên</translation>
    </message>
    <message>
        <source>Documents that one annotator changed in two copies, with both kept</source>
        <translation>Văn bản do một người sửa ở hai bản sao, giữ cả hai</translation>
    </message>
    <message>
        <source>Documents that were excluded, with their work kept</source>
        <translation>Văn bản bị loại, phần đã gán nhãn vẫn được giữ</translation>
    </message>
    <message>
        <source>Documents that were flagged</source>
        <translation>Văn bản được gắn cờ</translation>
    </message>
    <message>
        <source>Documents updated from the file</source>
        <translation>Văn bản được cập nhật từ tệp</translation>
    </message>
    <message>
        <source>Documents with newly typed values</source>
        <translation>Văn bản có giá trị mới được nhập tay</translation>
    </message>
    <message>
        <source>Documents written without the values typed into their records</source>
        <translation>Văn bản được ghi mà không kèm các giá trị nhập tay trong bảng</translation>
    </message>
    <message>
        <source>Empty the cell</source>
        <translation>Để trống ô</translation>
    </message>
    <message>
        <source>Files whose spans were read as having inclusive ends</source>
        <translation>Tệp có vị trí kết thúc được hiểu là nằm trong đoạn (inclusive)</translation>
    </message>
    <message>
        <source>Files written under another name, since a different file has theirs</source>
        <translation>Tệp được ghi dưới tên khác, vì đã có một tệp khác mang tên đó</translation>
    </message>
    <message>
        <source>Filter this column…</source>
        <translation>Lọc cột này…</translation>
    </message>
    <message>
        <source>Floors</source>
        <translation>Số tầng</translation>
    </message>
    <message>
        <source>Frontage, m</source>
        <translation>Mặt tiền, m</translation>
    </message>
    <message>
        <source>Further faults: {count:,}</source>
        <translation>Các lỗi khác: {count:,}</translation>
    </message>
    <message>
        <source>Hidden sheets passed over</source>
        <translation>Trang tính ẩn đã bỏ qua</translation>
    </message>
    <message>
        <source>Its regions are of the type “{kind}”, and only “labels” on plain text can be read.</source>
        <translation>Các vùng của nó thuộc kiểu “{kind}”; chỉ đọc được “labels” trên văn bản thuần.</translation>
    </message>
    <message>
        <source>Label columns</source>
        <translation>Cột nhãn</translation>
    </message>
    <message>
        <source>Labels merged or deleted in the other copy, which stay here</source>
        <translation>Nhãn đã bị gộp hoặc xóa ở bản sao kia, vẫn giữ ở đây</translation>
    </message>
    <message>
        <source>Last token</source>
        <translation>Token cuối</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Đường cong học</translation>
    </message>
    <message>
        <source>Left out: {fault}</source>
        <translation>Đã bỏ qua: {fault}</translation>
    </message>
    <message>
        <source>Likely mistakes</source>
        <translation>Lỗi nghi ngờ</translation>
    </message>
    <message>
        <source>Lines above the header left out</source>
        <translation>Dòng phía trên tiêu đề cột bị bỏ</translation>
    </message>
    <message>
        <source>Live learning is off, so the model is as it was last trained.</source>
        <translation>Học trực tiếp đang tắt, nên mô hình vẫn như lần huấn luyện cuối.</translation>
    </message>
    <message>
        <source>Longest word from the left</source>
        <translation>Từ dài nhất từ bên trái</translation>
    </message>
    <message>
        <source>Longest word from the right</source>
        <translation>Từ dài nhất từ bên phải</translation>
    </message>
    <message>
        <source>Maximum-entropy Markov model</source>
        <translation>Mô hình Markov entropy cực đại</translation>
    </message>
    <message>
        <source>Mended</source>
        <translation>Sửa đúng</translation>
    </message>
    <message>
        <source>Merge the label {source} into {target}</source>
        <translation>Gộp nhãn {source} vào {target}</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Bỏ sót</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Các mô hình</translation>
    </message>
    <message>
        <source>Money in đồng</source>
        <translation>Số tiền, đồng</translation>
    </message>
    <message>
        <source>More for this document</source>
        <translation>Thao tác khác với văn bản này</translation>
    </message>
    <message>
        <source>Most frequent tag, then learned corrections</source>
        <translation>Thẻ thường gặp nhất, rồi các phép sửa đã học</translation>
    </message>
    <message>
        <source>Most probable pairs of words</source>
        <translation>Các cặp từ có xác suất cao nhất</translation>
    </message>
    <message>
        <source>Most probable words</source>
        <translation>Các từ có xác suất cao nhất</translation>
    </message>
    <message>
        <source>Move the span&apos;s end left</source>
        <translation>Dời cuối đoạn sang trái</translation>
    </message>
    <message>
        <source>Move the span&apos;s end right</source>
        <translation>Dời cuối đoạn sang phải</translation>
    </message>
    <message>
        <source>Move the span&apos;s start left</source>
        <translation>Dời đầu đoạn sang trái</translation>
    </message>
    <message>
        <source>Move the span&apos;s start right</source>
        <translation>Dời đầu đoạn sang phải</translation>
    </message>
    <message>
        <source>Moving and selecting</source>
        <translation>Di chuyển và chọn</translation>
    </message>
    <message>
        <source>Multiword tokens replaced by their words</source>
        <translation>Token nhiều từ đã được thay bằng các từ của nó</translation>
    </message>
    <message>
        <source>Nearly repeats document {number}</source>
        <translation>Gần trùng văn bản {number}</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Mới</translation>
    </message>
    <message>
        <source>New words</source>
        <translation>Từ mới</translation>
    </message>
    <message>
        <source>Next in the list</source>
        <translation>Mục sau trong danh sách</translation>
    </message>
    <message>
        <source>Next span or suggestion</source>
        <translation>Đoạn hoặc gợi ý tiếp theo</translation>
    </message>
    <message>
        <source>No close runner-up</source>
        <translation>Không có phương án nào sát nút</translation>
    </message>
    <message>
        <source>Not back yet</source>
        <translation>Chưa nộp</translation>
    </message>
    <message>
        <source>Not suggested, but {chance} likely to be {label}</source>
        <translation>Không gợi ý, nhưng có {chance} khả năng là {label}</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>Chưa có</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Hiện tại</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Số</translation>
    </message>
    <message>
        <source>Of them, done</source>
        <translation>Trong đó đã xong</translation>
    </message>
    <message>
        <source>Of them, given new labels</source>
        <translation>Trong đó được thêm nhãn</translation>
    </message>
    <message>
        <source>One line down</source>
        <translation>Xuống một dòng</translation>
    </message>
    <message>
        <source>One line up</source>
        <translation>Lên một dòng</translation>
    </message>
    <message>
        <source>One of a list of values</source>
        <translation>Một giá trị trong danh sách</translation>
    </message>
    <message>
        <source>One token left</source>
        <translation>Sang trái một token</translation>
    </message>
    <message>
        <source>One token right</source>
        <translation>Sang phải một token</translation>
    </message>
    <message>
        <source>Only a segmentation project has new words.</source>
        <translation>Chỉ dự án tách từ mới có từ mới.</translation>
    </message>
    <message>
        <source>Only crf with its built-in features takes an encoder. Add --model crf or --no-template.</source>
        <translation>Chỉ crf với đặc trưng có sẵn mới dùng được bộ mã hóa. Hãy thêm --model crf hoặc --no-template.</translation>
    </message>
    <message>
        <source>Only one B line is supported. Remove this one.</source>
        <translation>Chỉ hỗ trợ một dòng B. Hãy xóa dòng này.</translation>
    </message>
    <message>
        <source>Open disputes: {count:,}</source>
        <translation>Bất đồng chưa chốt: {count:,}</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Mở trong trình gán nhãn</translation>
    </message>
    <message>
        <source>Overlapping spans left out, keeping the longer</source>
        <translation>Đoạn chồng nhau bị bỏ, giữ đoạn dài hơn</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>Pháp lý</translation>
    </message>
    <message>
        <source>Per m², ₫</source>
        <translation>Mỗi m², ₫</translation>
    </message>
    <message>
        <source>Phones</source>
        <translation>Điện thoại</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>Văn bản thuần</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>Độ chính xác</translation>
    </message>
    <message>
        <source>Previous in the list</source>
        <translation>Mục trước trong danh sách</translation>
    </message>
    <message>
        <source>Previous span or suggestion</source>
        <translation>Đoạn hoặc gợi ý trước</translation>
    </message>
    <message>
        <source>Price, ₫</source>
        <translation>Giá, ₫</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Xác suất</translation>
    </message>
    <message>
        <source>Progress at the last merge</source>
        <translation>Tiến độ ở lần gộp gần nhất</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Đề xuất</translation>
    </message>
    <message>
        <source>Province</source>
        <translation>Tỉnh, thành</translation>
    </message>
    <message>
        <source>Province since July 2025</source>
        <translation>Tỉnh, thành từ 7/2025</translation>
    </message>
    <message>
        <source>Quoted cells that hold what looks like further rows</source>
        <translation>Ô trong ngoặc kép có vẻ chứa các dòng khác</translation>
    </message>
    <message>
        <source>Read as: {title} (--format {name})</source>
        <translation>Đọc theo dạng: {title} (--format {name})</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>Độ phủ</translation>
    </message>
    <message>
        <source>Recall of known words</source>
        <translation>Độ phủ từ đã biết</translation>
    </message>
    <message>
        <source>Recall of unseen words</source>
        <translation>Độ phủ từ chưa gặp</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Bảng</translation>
    </message>
    <message>
        <source>Records are written as .xlsx, .csv or .jsonl. Give {name} one of these endings.</source>
        <translation>Bảng được ghi dạng .xlsx, .csv hoặc .jsonl. Hãy đặt cho {name} một trong các đuôi đó.</translation>
    </message>
    <message>
        <source>Records: a row for each document</source>
        <translation>Bảng: mỗi văn bản một dòng</translation>
    </message>
    <message>
        <source>Regions with no label left out</source>
        <translation>Vùng không có nhãn bị bỏ</translation>
    </message>
    <message>
        <source>Reject every suggestion</source>
        <translation>Bác mọi gợi ý</translation>
    </message>
    <message>
        <source>Reject the suggestion or delete the span</source>
        <translation>Bác gợi ý hoặc xóa đoạn</translation>
    </message>
    <message>
        <source>Reject {count} suggestions</source>
        <translation>Bác {count} gợi ý</translation>
    </message>
    <message>
        <source>Reject “{text}”</source>
        <translation>Bác “{text}”</translation>
    </message>
    <message>
        <source>Rejected rows whose spans were left out</source>
        <translation>Dòng bị từ chối, các đoạn bị bỏ</translation>
    </message>
    <message>
        <source>Rejections taken in</source>
        <translation>Gợi ý bị từ chối đã nhận vào</translation>
    </message>
    <message>
        <source>Remove the typed value</source>
        <translation>Bỏ giá trị đã gõ</translation>
    </message>
    <message>
        <source>Remove the typed {column} of document {id}</source>
        <translation>Bỏ {column} đã nhập của văn bản {id}</translation>
    </message>
    <message>
        <source>Rename the label {old} to {new}</source>
        <translation>Đổi tên nhãn {old} thành {new}</translation>
    </message>
    <message>
        <source>Rent a month, ₫</source>
        <translation>Thuê mỗi tháng, ₫</translation>
    </message>
    <message>
        <source>Reopen document {id}</source>
        <translation>Mở lại văn bản {id}</translation>
    </message>
    <message>
        <source>Reorder the labels</source>
        <translation>Sắp xếp lại nhãn</translation>
    </message>
    <message>
        <source>Repeat of</source>
        <translation>Trùng với</translation>
    </message>
    <message>
        <source>Repeated header rows left out</source>
        <translation>Dòng tiêu đề lặp bị bỏ</translation>
    </message>
    <message>
        <source>Repeated spans kept once</source>
        <translation>Đoạn lặp chỉ giữ một lần</translation>
    </message>
    <message>
        <source>Repeats could not be looked for again. See that there is room in {folder}.</source>
        <translation>Không thể tìm lại các tin trùng. Hãy kiểm tra xem {folder} còn chỗ trống không.</translation>
    </message>
    <message>
        <source>Repeats document {number}</source>
        <translation>Trùng văn bản {number}</translation>
    </message>
    <message>
        <source>Resize the span “{text}”</source>
        <translation>Đổi ranh giới đoạn “{text}”</translation>
    </message>
    <message>
        <source>Results under an unknown name left out</source>
        <translation>Kết quả nằm dưới tên lạ bị bỏ qua</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rà soát</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Đúng</translation>
    </message>
    <message>
        <source>Row {row} is out of reach. Rows run from -8 to 8.</source>
        <translation>Hàng {row} ở quá xa. Hàng chỉ từ -8 đến 8.</translation>
    </message>
    <message>
        <source>Rows left out, since they are not done</source>
        <translation>Dòng bị bỏ qua vì chưa xong</translation>
    </message>
    <message>
        <source>Rows where half an emoji was replaced by �</source>
        <translation>Dòng có nửa emoji được thay bằng �</translation>
    </message>
    <message>
        <source>Rows whose state is not one of Spanloom’s, kept as a column</source>
        <translation>Dòng có state không phải của Spanloom, được giữ thành cột</translation>
    </message>
    <message>
        <source>Rows whose stray quote was kept as text</source>
        <translation>Dòng có dấu ngoặc kép lẻ được giữ làm văn bản</translation>
    </message>
    <message>
        <source>Rows whose token is a space left out</source>
        <translation>Dòng có token là dấu cách bị bỏ</translation>
    </message>
    <message>
        <source>Rows with fewer cells than the header</source>
        <translation>Dòng có ít ô hơn dòng tiêu đề</translation>
    </message>
    <message>
        <source>Rows with no spans that came in as new (--empty done makes them done)</source>
        <translation>Dòng không có đoạn được nhập là mới (--empty done sẽ coi là đã xong)</translation>
    </message>
    <message>
        <source>Rows with no text</source>
        <translation>Dòng không có văn bản</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Quy tắc</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Quy tắc</translation>
    </message>
    <message>
        <source>Rules on the done documents</source>
        <translation>Quy tắc trên các văn bản đã xong</translation>
    </message>
    <message>
        <source>Rules, in the order they apply</source>
        <translation>Quy tắc, theo thứ tự áp dụng</translation>
    </message>
    <message>
        <source>Runner-up: “{text}” as {label}, {chance}</source>
        <translation>Phương án kế: “{text}” là {label}, {chance}</translation>
    </message>
    <message>
        <source>Say what to write with --format. Choose one of: {choices}.</source>
        <translation>Hãy cho biết cần ghi gì bằng --format. Chọn một trong: {choices}.</translation>
    </message>
    <message>
        <source>Say which label the words have, with --label.</source>
        <translation>Hãy cho biết nhãn của các từ bằng --label.</translation>
    </message>
    <message>
        <source>Say why it is suggested</source>
        <translation>Giải thích vì sao được gợi ý</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Điểm</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Tìm kiếm</translation>
    </message>
    <message>
        <source>Second-order hidden Markov model (TnT)</source>
        <translation>Mô hình Markov ẩn bậc hai (TnT)</translation>
    </message>
    <message>
        <source>Select a character to the left</source>
        <translation>Chọn thêm một ký tự bên trái</translation>
    </message>
    <message>
        <source>Select a character to the right</source>
        <translation>Chọn thêm một ký tự bên phải</translation>
    </message>
    <message>
        <source>Select a token to the left</source>
        <translation>Chọn thêm một token bên trái</translation>
    </message>
    <message>
        <source>Select a token to the right</source>
        <translation>Chọn thêm một token bên phải</translation>
    </message>
    <message>
        <source>Select nothing</source>
        <translation>Bỏ chọn</translation>
    </message>
    <message>
        <source>Select the whole text</source>
        <translation>Chọn cả văn bản</translation>
    </message>
    <message>
        <source>Sentences tagged only in the column that was not chosen, UPOS or XPOS</source>
        <translation>Câu chỉ có thẻ ở cột không được chọn, UPOS hoặc XPOS</translation>
    </message>
    <message>
        <source>Sentences whose words do not spell their text, which was left out</source>
        <translation>Câu có các từ không khớp với văn bản, nên văn bản bị bỏ</translation>
    </message>
    <message>
        <source>Sentences with entities in the MISC column that were left out</source>
        <translation>Câu có thực thể trong cột MISC bị bỏ qua</translation>
    </message>
    <message>
        <source>Sequences whose tags were mended, such as an I- that opens a span</source>
        <translation>Chuỗi có thẻ được sửa, như I- mở đầu một đoạn</translation>
    </message>
    <message>
        <source>Settle document {id}</source>
        <translation>Chốt văn bản {id}</translation>
    </message>
    <message>
        <source>Several columns hold labels: {names}. Choose with --label-column.</source>
        <translation>Nhiều cột chứa nhãn: {names}. Hãy chọn bằng --label-column.</translation>
    </message>
    <message>
        <source>Shared spans</source>
        <translation>Đoạn chung</translation>
    </message>
    <message>
        <source>Sheets without the text columns passed over</source>
        <translation>Trang tính không có cột văn bản bị bỏ qua</translation>
    </message>
    <message>
        <source>Show only the selected span&apos;s label, or all again</source>
        <translation>Chỉ hiện nhãn của đoạn đang chọn, hoặc hiện lại tất cả</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dung lượng</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Skip document {id}</source>
        <translation>Bỏ qua văn bản {id}</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Đã bỏ qua</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Nguồn</translation>
    </message>
    <message>
        <source>Span F1</source>
        <translation>F1 theo đoạn</translation>
    </message>
    <message>
        <source>Spanloom cannot keep its backups and settings in {folder}: {reason}. Make that a folder that you can write to, or set SPANLOOM_HOME to another.</source>
        <translation>Spanloom không thể lưu bản sao lưu và cài đặt trong {folder}: {reason}. Hãy bảo đảm đó là thư mục bạn ghi được, hoặc đặt SPANLOOM_HOME thành thư mục khác.</translation>
    </message>
    <message>
        <source>Spanloom model</source>
        <translation>Mô hình Spanloom</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Đoạn</translation>
    </message>
    <message>
        <source>Spans cannot be placed in joined columns. Name the one --text-column they are in.</source>
        <translation>Không đặt được đoạn trong các cột đã nối. Hãy chỉ rõ một --text-column chứa chúng.</translation>
    </message>
    <message>
        <source>Spans left out, since their labels were deleted here (add those, and merge again)</source>
        <translation>Đoạn bị bỏ qua vì nhãn đã bị xóa ở đây (hãy thêm lại nhãn rồi gộp lần nữa)</translation>
    </message>
    <message>
        <source>Spans that begin or end inside a word</source>
        <translation>Đoạn bắt đầu hoặc kết thúc giữa một từ</translation>
    </message>
    <message>
        <source>Spans trimmed of the whitespace at their edges</source>
        <translation>Đoạn được cắt khoảng trắng ở hai đầu</translation>
    </message>
    <message>
        <source>Spans with no text left out</source>
        <translation>Đoạn rỗng bị bỏ</translation>
    </message>
    <message>
        <source>Split the word</source>
        <translation>Tách từ</translation>
    </message>
    <message>
        <source>Split “{text}”</source>
        <translation>Tách “{text}”</translation>
    </message>
    <message>
        <source>Spoiled</source>
        <translation>Làm sai</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Đang làm</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Trạng thái</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>Đường</translation>
    </message>
    <message>
        <source>Strongest features</source>
        <translation>Đặc trưng mạnh nhất</translation>
    </message>
    <message>
        <source>Strongest transitions</source>
        <translation>Chuyển thẻ mạnh nhất</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Được gợi ý</translation>
    </message>
    <message>
        <source>Suggested as {label}, with no measure of confidence</source>
        <translation>Gợi ý là {label}, không có độ tin cậy</translation>
    </message>
    <message>
        <source>Suggested as {label}, {chance} sure</source>
        <translation>Gợi ý là {label}, chắc {chance}</translation>
    </message>
    <message>
        <source>Suggested by</source>
        <translation>Nguồn gợi ý</translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation>Gợi ý</translation>
    </message>
    <message>
        <source>Switch Baum-Welch</source>
        <translation>Bật hoặc tắt Baum-Welch</translation>
    </message>
    <message>
        <source>Tables with no header, where each whole row became a document</source>
        <translation>Bảng không có tiêu đề, mỗi dòng thành một văn bản</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Thẻ</translation>
    </message>
    <message>
        <source>Tagging, s</source>
        <translation>Gán thẻ, giây</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Thẻ</translation>
    </message>
    <message>
        <source>Take the first version</source>
        <translation>Chọn bản thứ nhất</translation>
    </message>
    <message>
        <source>Take the model&apos;s next reading of the span</source>
        <translation>Lấy cách đọc tiếp theo của mô hình cho đoạn này</translation>
    </message>
    <message>
        <source>Take the second version</source>
        <translation>Chọn bản thứ hai</translation>
    </message>
    <message>
        <source>Template, line {line}: {cause}</source>
        <translation>Template, dòng {line}: {cause}</translation>
    </message>
    <message>
        <source>Test files that are not from this export, and may share documents with it</source>
        <translation>Tệp kiểm tra không thuộc lần xuất này và có thể trùng văn bản với nó</translation>
    </message>
    <message>
        <source>Text columns</source>
        <translation>Cột văn bản</translation>
    </message>
    <message>
        <source>That model is no longer kept. Choose a later one, or retrain.</source>
        <translation>Mô hình đó không còn được giữ. Hãy chọn mô hình mới hơn, hoặc huấn luyện lại.</translation>
    </message>
    <message>
        <source>The JSON is nested more than {limit} levels deep. Flatten it.</source>
        <translation>JSON lồng sâu hơn {limit} cấp. Hãy làm phẳng nó.</translation>
    </message>
    <message>
        <source>The backup of {time} is restored ({counts}).</source>
        <translation>Đã khôi phục bản sao lưu lúc {time} ({counts}).</translation>
    </message>
    <message>
        <source>The backup {path} cannot be read. Choose another.</source>
        <translation>Không đọc được bản sao lưu {path}. Hãy chọn bản khác.</translation>
    </message>
    <message>
        <source>The default encoder goes by the language. Give one with --language.</source>
        <translation>Bộ mã hóa mặc định tùy theo ngôn ngữ. Hãy cho biết bằng --language.</translation>
    </message>
    <message>
        <source>The disk that holds {path} is full or cannot be reached. Free some space or reconnect it, then try again. All earlier work is safe.</source>
        <translation>Ổ đĩa chứa {path} đã đầy hoặc không truy cập được. Hãy giải phóng chỗ hoặc kết nối lại rồi thử lại. Mọi việc trước đó vẫn an toàn.</translation>
    </message>
    <message>
        <source>The download of {name} was damaged, and has been thrown away. Try again.</source>
        <translation>Bản tải về của {name} bị hỏng và đã bị xóa. Hãy thử lại.</translation>
    </message>
    <message>
        <source>The encoder in {folder} is damaged. Delete that folder, and get the encoder again.</source>
        <translation>Bộ mã hóa trong {folder} bị hỏng. Hãy xóa thư mục đó rồi lấy lại bộ mã hóa.</translation>
    </message>
    <message>
        <source>The encoder {name} could not be downloaded from {hub} ({cause}). Check its name, the network and the room on the disk. Another try carries on where this one stopped.</source>
        <translation>Không tải được bộ mã hóa {name} từ {hub} ({cause}). Hãy kiểm tra tên, mạng và chỗ trống trên đĩa. Lần thử sau sẽ tải tiếp từ chỗ đã dừng.</translation>
    </message>
    <message>
        <source>The encoder {name} is not on this machine, so the plain CRF is used. `spanloom fetch-encoder {source}` gets it.</source>
        <translation>Máy này chưa có bộ mã hóa {name}, nên CRF thường được dùng. Lấy nó bằng `spanloom fetch-encoder {source}`.</translation>
    </message>
    <message>
        <source>The file ends in the middle of its list. Export or copy it again.</source>
        <translation>Tệp kết thúc giữa chừng danh sách. Hãy xuất hoặc sao chép lại.</translation>
    </message>
    <message>
        <source>The file is damaged: {detail}</source>
        <translation>Tệp bị hỏng: {detail}</translation>
    </message>
    <message>
        <source>The format “{name}” cannot be used here. Choose one of: {choices}.</source>
        <translation>Không dùng được định dạng “{name}” ở đây. Chọn một trong: {choices}.</translation>
    </message>
    <message>
        <source>The inherited model {name} cannot learn more, so it is as the lead trained it.</source>
        <translation>Mô hình kế thừa {name} không thể học thêm, nên vẫn như khi trưởng nhóm huấn luyện.</translation>
    </message>
    <message>
        <source>The key {key} belongs to {name}. Choose another.</source>
        <translation>Phím {key} thuộc về {name}. Hãy chọn phím khác.</translation>
    </message>
    <message>
        <source>The labels are not in CLUENER’s shape, {shape}. Correct them.</source>
        <translation>Nhãn không đúng dạng của CLUENER, {shape}. Hãy sửa lại.</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>The model has no other reading of this.</source>
        <translation>Mô hình không có cách đọc nào khác cho chỗ này.</translation>
    </message>
    <message>
        <source>The model is pinned: {name} of {date}, which learned from {count:,} documents. Retraining lets go of it.</source>
        <translation>Mô hình đang được ghim: {name} lúc {date}, đã học {count:,} văn bản. Huấn luyện lại sẽ bỏ ghim.</translation>
    </message>
    <message>
        <source>The model {name} cannot use a template. Choose crf or crfsuite.</source>
        <translation>Mô hình {name} không dùng được template. Hãy chọn crf hoặc crfsuite.</translation>
    </message>
    <message>
        <source>The model, which has beaten the rules</source>
        <translation>Mô hình, đã vượt các quy tắc</translation>
    </message>
    <message>
        <source>The number of columns is {found} here and {expected} at the top of the file. Write _ for a space in a token and for an empty cell.</source>
        <translation>Ở đây có {found} cột còn đầu tệp có {expected}. Hãy viết _ cho dấu cách trong token và cho ô trống.</translation>
    </message>
    <message>
        <source>The offset {value} is not a whole number. Correct it.</source>
        <translation>Vị trí {value} không phải số nguyên. Hãy sửa lại.</translation>
    </message>
    <message>
        <source>The offsets in “{column}” give spans such as {found}, and may mean something else. Say what they count with --offsets code-points, utf-16, bytes or words, and give --ends exclusive or inclusive.</source>
        <translation>Các vị trí trong “{column}” cho ra những đoạn như {found}, và có thể mang nghĩa khác. Hãy cho biết đơn vị bằng --offsets code-points, utf-16, bytes hoặc words, và chọn --ends exclusive hoặc inclusive.</translation>
    </message>
    <message>
        <source>The output is in {folder}. Move it out before that folder is read again.</source>
        <translation>Tệp đầu ra nằm trong {folder}. Hãy chuyển nó ra ngoài trước khi đọc lại thư mục đó.</translation>
    </message>
    <message>
        <source>The pattern “{name}” is not a regular expression: {cause}.</source>
        <translation>Mẫu “{name}” không phải biểu thức chính quy: {cause}.</translation>
    </message>
    <message>
        <source>The pattern “{name}” of the label {label} ran too long and was stopped. Edit it under Rules: the usual cause is a repeat inside a repeat, such as (a+)+.</source>
        <translation>Mẫu “{name}” của nhãn {label} chạy quá lâu và đã bị dừng. Hãy sửa trong Quy tắc: nguyên nhân thường là lặp lồng nhau, như (a+)+.</translation>
    </message>
    <message>
        <source>The pattern “{name}” repeats too many times. Use + or a smaller count.</source>
        <translation>Mẫu “{name}” lặp quá nhiều lần. Hãy dùng + hoặc số nhỏ hơn.</translation>
    </message>
    <message>
        <source>The preset {name} needs the language {language} and the task {task}.</source>
        <translation>Bộ có sẵn {name} cần ngôn ngữ {language} và tác vụ {task}.</translation>
    </message>
    <message>
        <source>The process that makes suggestions keeps stopping, perhaps for lack of memory. Your work is safe, and you can go on labelling.</source>
        <translation>Tiến trình gợi ý cứ bị dừng, có lẽ do thiếu bộ nhớ. Công việc của bạn vẫn an toàn và bạn có thể gán nhãn tiếp.</translation>
    </message>
    <message>
        <source>The project was changed in a way that clashes with this. Nothing was done: try again.</source>
        <translation>Dự án vừa thay đổi theo cách xung đột với việc này. Chưa có gì được thực hiện: hãy thử lại.</translation>
    </message>
    <message>
        <source>The same words followed in other places: {count}</source>
        <translation>Những chữ giống vậy cũng được sửa ở chỗ khác: {count}</translation>
    </message>
    <message>
        <source>Trigram HMM</source>
        <translation>HMM bậc hai</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Loại</translation>
    </message>
    <message>
        <source>Type a value</source>
        <translation>Gõ một giá trị</translation>
    </message>
    <message>
        <source>Type the {column} of document {id}</source>
        <translation>Nhập {column} của văn bản {id}</translation>
    </message>
    <message>
        <source>Up to, ₫</source>
        <translation>Đến, ₫</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Giá trị</translation>
    </message>
    <message>
        <source>Ward</source>
        <translation>Phường, xã</translation>
    </message>
    <message>
        <source>Ward since July 2025</source>
        <translation>Phường, xã từ 7/2025</translation>
    </message>
    <message>
        <source>Word bigrams</source>
        <translation>Bigram từ</translation>
    </message>
    <message>
        <source>Word unigrams</source>
        <translation>Unigram từ</translation>
    </message>
    <message>
        <source>apartment</source>
        <translation>căn hộ</translation>
    </message>
    <message>
        <source>certificate</source>
        <translation>có sổ</translation>
    </message>
    <message>
        <source>certificate pending</source>
        <translation>đang chờ sổ</translation>
    </message>
    <message>
        <source>commercial</source>
        <translation>mặt bằng kinh doanh</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>đã xác nhận</translation>
    </message>
    <message>
        <source>contains “{text}”</source>
        <translation>có chứa “{text}”</translation>
    </message>
    <message>
        <source>disputed</source>
        <translation>bất đồng</translation>
    </message>
    <message>
        <source>doubtful</source>
        <translation>đáng ngờ</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Đông</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>trống</translation>
    </message>
    <message>
        <source>for rent</source>
        <translation>cho thuê</translation>
    </message>
    <message>
        <source>for sale</source>
        <translation>bán</translation>
    </message>
    <message>
        <source>house</source>
        <translation>nhà</translation>
    </message>
    <message>
        <source>informal papers</source>
        <translation>giấy tay, vi bằng</translation>
    </message>
    <message>
        <source>land</source>
        <translation>đất</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Bắc</translation>
    </message>
    <message>
        <source>north-east</source>
        <translation>Đông Bắc</translation>
    </message>
    <message>
        <source>north-west</source>
        <translation>Tây Bắc</translation>
    </message>
    <message>
        <source>not empty</source>
        <translation>không trống</translation>
    </message>
    <message>
        <source>room</source>
        <translation>phòng</translation>
    </message>
    <message>
        <source>sale contract</source>
        <translation>hợp đồng mua bán</translation>
    </message>
    <message>
        <source>shared certificate</source>
        <translation>sổ chung</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Nam</translation>
    </message>
    <message>
        <source>south-east</source>
        <translation>Đông Nam</translation>
    </message>
    <message>
        <source>south-west</source>
        <translation>Tây Nam</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>gợi ý</translation>
    </message>
    <message>
        <source>the ad is for several properties, and the values are of one</source>
        <translation>tin rao nhiều bất động sản, các giá trị là của một trong số đó</translation>
    </message>
    <message>
        <source>the price is too high for the area</source>
        <translation>giá quá cao so với diện tích</translation>
    </message>
    <message>
        <source>villa</source>
        <translation>biệt thự</translation>
    </message>
    <message>
        <source>wanted</source>
        <translation>cần tìm</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Tây</translation>
    </message>
    <message>
        <source>{column} is inferred from “{text}”</source>
        <translation>{column} được suy ra từ “{text}”</translation>
    </message>
    <message>
        <source>{column} is the price per m² times the area</source>
        <translation>{column} là giá mỗi m² nhân với diện tích</translation>
    </message>
    <message>
        <source>{count:,} of {total:,} rows, as filtered</source>
        <translation>{count:,} trong {total:,} dòng, theo bộ lọc</translation>
    </message>
    <message>
        <source>{file} is a project, whose work is merged as it is. Leave out --map, --suggestions and --replace.</source>
        <translation>{file} là một dự án, được gộp nguyên trạng. Hãy bỏ --map, --suggestions và --replace.</translation>
    </message>
    <message>
        <source>The project&apos;s dictionaries and patterns</source>
        <translation>Từ điển và mẫu của dự án</translation>
    </message>
    <message>
        <source>Likeliest error, then the next</source>
        <translation>Chỗ dễ sai nhất, rồi chỗ tiếp theo</translation>
    </message>
    <message>
        <source>Live CRF</source>
        <translation>CRF trực tuyến</translation>
    </message>
    <message>
        <source>Maximum entropy</source>
        <translation>Entropy cực đại</translation>
    </message>
    <message>
        <source>Press Enter again to confirm the document.</source>
        <translation>Nhấn Enter lần nữa để xác nhận văn bản.</translation>
    </message>
    <message>
        <source>The row holds the path of its text, {path}, and not the text. Put the text in its place.</source>
        <translation>Dòng chứa đường dẫn tới văn bản, {path}, chứ không phải văn bản. Hãy thay bằng chính văn bản.</translation>
    </message>
    <message>
        <source>The row is too long: it may have {limit:,} characters. Split it into smaller ones.</source>
        <translation>Dòng quá dài: tối đa {limit:,} ký tự. Hãy chia nhỏ.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Các quy tắc</translation>
    </message>
    <message>
        <source>The rules, and the model where none matches</source>
        <translation>Các quy tắc, và mô hình ở chỗ không quy tắc nào khớp</translation>
    </message>
    <message>
        <source>The rules, corrected by the model</source>
        <translation>Các quy tắc, được mô hình sửa</translation>
    </message>
    <message>
        <source>The same CRF, fitted exactly by CRFsuite</source>
        <translation>Cùng CRF đó, được CRFsuite tối ưu chính xác</translation>
    </message>
    <message>
        <source>The sheet “{sheet}” reaches as far as {cell}, and is nearly all empty. Delete the stray cells below or beside its table.</source>
        <translation>Trang tính “{sheet}” kéo dài tới {cell} và gần như trống. Hãy xoá các ô lạc ở dưới hoặc bên cạnh bảng.</translation>
    </message>
    <message>
        <source>The span {start}–{end} ({label}) is outside its text, which runs from 0 to {length}, or ends before it starts. Correct its offsets.</source>
        <translation>Đoạn {start}–{end} ({label}) nằm ngoài văn bản (từ 0 đến {length}), hoặc kết thúc trước khi bắt đầu. Hãy sửa vị trí.</translation>
    </message>
    <message>
        <source>The span {start}–{end} lies outside document {id}, whose length is {length}.</source>
        <translation>Đoạn {start}–{end} nằm ngoài văn bản {id}, vốn dài {length}.</translation>
    </message>
    <message>
        <source>The span {start}–{end} should read {quote}, but the text there is {found}. Export the file again, or correct the offsets.</source>
        <translation>Đoạn {start}–{end} lẽ ra là {quote}, nhưng ở đó lại là {found}. Hãy xuất lại tệp, hoặc sửa vị trí.</translation>
    </message>
    <message>
        <source>The stored model is damaged. Retrain to replace it.</source>
        <translation>Mô hình đã lưu bị hỏng. Hãy huấn luyện lại để thay thế.</translation>
    </message>
    <message>
        <source>The table {name} refers to rows that are missing.</source>
        <translation>Bảng {name} trỏ tới các dòng không còn.</translation>
    </message>
    <message>
        <source>The tag alone</source>
        <translation>Chỉ riêng thẻ</translation>
    </message>
    <message>
        <source>The tag {tag} is not in the BIO, BIOES, BILOU or BMES scheme. Correct it, or use a pos project, which takes any tags as they are.</source>
        <translation>Thẻ {tag} không thuộc hệ BIO, BIOES, BILOU hay BMES. Hãy sửa, hoặc dùng dự án pos, nơi mọi thẻ được giữ nguyên.</translation>
    </message>
    <message>
        <source>The tags in “{name}” are numbers. Give the names of them all, in order from 0, as in --tag-names O,B-PER,I-PER.</source>
        <translation>Các thẻ trong “{name}” là số. Hãy cho tên của tất cả, theo thứ tự từ 0, như --tag-names O,B-PER,I-PER.</translation>
    </message>
    <message>
        <source>The template is written to {name}. Give the data another name.</source>
        <translation>Template sẽ được ghi vào {name}. Hãy đặt tên khác cho dữ liệu.</translation>
    </message>
    <message>
        <source>The template reads column {column}, which “{text}” does not have for every token. Use a column file that has it, or change the template.</source>
        <translation>Template đọc cột {column}, mà “{text}” không có cho mọi token. Hãy dùng tệp cột có cột đó, hoặc sửa template.</translation>
    </message>
    <message>
        <source>The test file would replace {path}, which no export wrote, or which has been changed since. Move it away, or choose another output.</source>
        <translation>Tệp kiểm tra sẽ ghi đè {path}, là tệp không do lần xuất nào tạo ra hoặc đã bị sửa sau đó. Hãy chuyển tệp đó đi, hoặc chọn tệp đầu ra khác.</translation>
    </message>
    <message>
        <source>The test share is {share}. Give one between 0 and 1, such as 0.2.</source>
        <translation>Tỉ lệ kiểm tra là {share}. Hãy cho số từ 0 đến 1, như 0.2.</translation>
    </message>
    <message>
        <source>The text holds half a character ({character}), which cannot be stored. Remove it.</source>
        <translation>Văn bản chứa nửa ký tự ({character}), không lưu được. Hãy xóa nó.</translation>
    </message>
    <message>
        <source>The text is a list or an object, not a string. Name another --text-column.</source>
        <translation>Văn bản là danh sách hoặc đối tượng, không phải chuỗi. Hãy chọn --text-column khác.</translation>
    </message>
    <message>
        <source>The text is too long: a document may have {limit:,} characters. Split it into smaller ones.</source>
        <translation>Văn bản quá dài: tối đa {limit:,} ký tự. Hãy chia nhỏ.</translation>
    </message>
    <message>
        <source>The work stopped before it was finished, perhaps for lack of memory. Nothing was changed. Close other programs and try again.</source>
        <translation>Công việc dừng giữa chừng, có lẽ do thiếu bộ nhớ. Không có gì bị thay đổi. Hãy đóng bớt chương trình khác rồi thử lại.</translation>
    </message>
    <message>
        <source>There are more annotators than new documents ({count}). Name fewer, or import more first.</source>
        <translation>Số người gán nhãn nhiều hơn số văn bản mới ({count}). Hãy bớt người, hoặc nhập thêm văn bản trước.</translation>
    </message>
    <message>
        <source>There are no words to match yet. Confirm a document, or import a word list.</source>
        <translation>Chưa có từ nào để khớp. Hãy xác nhận một văn bản, hoặc nhập danh sách từ.</translation>
    </message>
    <message>
        <source>There is a label {name} already. Choose another name, or merge the two.</source>
        <translation>Đã có nhãn {name}. Hãy chọn tên khác, hoặc gộp hai nhãn.</translation>
    </message>
    <message>
        <source>There is no U line. Add one, such as U00:%x[0,0].</source>
        <translation>Không có dòng U nào. Hãy thêm, như U00:%x[0,0].</translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are: {names}.</source>
        <translation>Không có cột “{name}”. Các cột là: {names}.</translation>
    </message>
    <message>
        <source>There is no encoding “{name}”. Try one of: {choices}.</source>
        <translation>Không có bảng mã “{name}”. Hãy thử: {choices}.</translation>
    </message>
    <message>
        <source>There is no label “{name}” to --map. The files have: {names}.</source>
        <translation>Không có nhãn “{name}” để --map. Các tệp có: {names}.</translation>
    </message>
    <message>
        <source>There is no label “{name}”. Add it first, or choose another.</source>
        <translation>Không có nhãn “{name}”. Hãy thêm trước, hoặc chọn nhãn khác.</translation>
    </message>
    <message>
        <source>There is no model “{name}” for the task {task}. Choose one of: {choices}.</source>
        <translation>Không có mô hình “{name}” cho tác vụ {task}. Chọn một trong: {choices}.</translation>
    </message>
    <message>
        <source>There is no preset “{name}”. Choose one of: {choices}.</source>
        <translation>Không có bộ có sẵn “{name}”. Chọn một trong: {choices}.</translation>
    </message>
    <message>
        <source>There is no project at {path}. Check the name, or create one.</source>
        <translation>Không có dự án tại {path}. Hãy kiểm tra tên, hoặc tạo mới.</translation>
    </message>
    <message>
        <source>There is no tag scheme “{name}”. Choose one of: {choices}.</source>
        <translation>Không có hệ thẻ “{name}”. Chọn một trong: {choices}.</translation>
    </message>
    <message>
        <source>There is nothing to export yet. Confirm some documents, or export unfinished ones too (--all).</source>
        <translation>Chưa có gì để xuất. Hãy xác nhận vài văn bản, hoặc xuất cả văn bản chưa xong (--all).</translation>
    </message>
    <message>
        <source>There is nothing to learn from yet. Label and confirm a document, or import labels.</source>
        <translation>Chưa có gì để học. Hãy gán nhãn và xác nhận một văn bản, hoặc nhập nhãn.</translation>
    </message>
    <message>
        <source>There is nothing to learn from, as annotators disagree on every done document ({count}). Settle them on the Review page.</source>
        <translation>Không có gì để học, vì mọi văn bản đã xong ({count}) đều có bất đồng. Hãy chốt ở trang Rà soát.</translation>
    </message>
    <message>
        <source>There is too little to compare. Label and confirm more documents first.</source>
        <translation>Có quá ít để so sánh. Hãy gán nhãn và xác nhận thêm văn bản.</translation>
    </message>
    <message>
        <source>This is more than a workbook can hold. Write a .csv file instead.</source>
        <translation>Dữ liệu vượt sức chứa của bảng tính. Hãy ghi tệp .csv.</translation>
    </message>
    <message>
        <source>This is not a brat entry, such as “T1⇥LOC 8 14⇥Quận 7”. Correct or remove it.</source>
        <translation>Đây không phải mục brat, như “T1⇥LOC 8 14⇥Quận 7”. Hãy sửa hoặc xóa.</translation>
    </message>
    <message>
        <source>This is not a regular expression: {cause}.</source>
        <translation>Đây không phải biểu thức chính quy: {cause}.</translation>
    </message>
    <message>
        <source>This is not a text file. Save it as UTF-8 text, or name its --encoding.</source>
        <translation>Đây không phải tệp văn bản. Hãy lưu dạng UTF-8, hoặc chỉ rõ --encoding.</translation>
    </message>
    <message>
        <source>This is not a workbook that can be read ({reason}). Save it again, with no password.</source>
        <translation>Không đọc được bảng tính này ({reason}). Hãy lưu lại, không đặt mật khẩu.</translation>
    </message>
    <message>
        <source>This is not valid JSON ({reason}). Correct or remove the row.</source>
        <translation>JSON không hợp lệ ({reason}). Hãy sửa hoặc xóa dòng này.</translation>
    </message>
    <message>
        <source>This is not {encoding} text. Save the file as UTF-8, or name its --encoding.</source>
        <translation>Đây không phải văn bản {encoding}. Hãy lưu tệp dạng UTF-8, hoặc chỉ rõ --encoding.</translation>
    </message>
    <message>
        <source>This line is not UTF-8, and the file’s encoding is unclear. Save it as UTF-8, or name its --encoding: utf-8 reads on past damaged bytes, and counts them.</source>
        <translation>Dòng này không phải UTF-8 và không rõ bảng mã của tệp. Hãy lưu thành UTF-8 hoặc chỉ rõ --encoding: utf-8 sẽ đọc tiếp qua các byte hỏng và đếm chúng.</translation>
    </message>
    <message>
        <source>This model gives no probability for each token here. Leave out --marginals.</source>
        <translation>Ở đây mô hình này không cho xác suất từng token. Hãy bỏ --marginals.</translation>
    </message>
    <message>
        <source>This model needs about {needed} GB of memory for these labels and documents, and {free} GB is free. Choose a lighter model such as hmm, merge rare labels, or close other programs.</source>
        <translation>Mô hình này cần khoảng {needed} GB bộ nhớ cho các nhãn và văn bản này, mà chỉ còn {free} GB. Hãy chọn mô hình nhẹ hơn như hmm, gộp nhãn hiếm, hoặc đóng bớt chương trình.</translation>
    </message>
    <message>
        <source>This model needs the encoder {name}, which is not on this machine. `spanloom fetch-encoder {source}` gets it. A model that is exported with --fast needs none.</source>
        <translation>Mô hình này cần bộ mã hóa {name} mà máy này chưa có. Lấy nó bằng `spanloom fetch-encoder {source}`. Mô hình xuất với --fast thì không cần.</translation>
    </message>
    <message>
        <source>This model was saved by a newer Spanloom. Upgrade to use it.</source>
        <translation>Mô hình này được lưu bởi Spanloom mới hơn. Hãy nâng cấp để dùng.</translation>
    </message>
    <message>
        <source>This model was trained with other weights than {source} has now, and works with no others. Train it again.</source>
        <translation>Mô hình này được huấn luyện với trọng số khác với trọng số hiện có của {source}, và không chạy với trọng số nào khác. Hãy huấn luyện lại.</translation>
    </message>
    <message>
        <source>This needs {count} or more different done documents. Confirm some more.</source>
        <translation>Cần ít nhất {count} văn bản đã xong khác nhau. Hãy xác nhận thêm.</translation>
    </message>
    <message>
        <source>This project has no model and no rules yet. Label some documents and train one.</source>
        <translation>Dự án chưa có mô hình hay quy tắc. Hãy gán nhãn vài văn bản và huấn luyện.</translation>
    </message>
    <message>
        <source>This project has no rules. Add a word list or a pattern under Rules first.</source>
        <translation>Dự án chưa có quy tắc. Hãy thêm danh sách từ hoặc mẫu trong Quy tắc.</translation>
    </message>
    <message>
        <source>This regular expression ran too long and was stopped. Make it simpler.</source>
        <translation>Biểu thức chính quy này chạy quá lâu và đã bị dừng. Hãy viết đơn giản hơn.</translation>
    </message>
    <message>
        <source>This row has {found} cells and the header has {expected}. Put quotes around cells that hold the separator.</source>
        <translation>Dòng này có {found} ô còn tiêu đề có {expected}. Hãy đặt ô chứa dấu phân cách trong ngoặc kép.</translation>
    </message>
    <message>
        <source>This task has no “data”. Export from Label Studio as JSON, or choose another --format.</source>
        <translation>Mục này không có “data”. Hãy xuất từ Label Studio dạng JSON, hoặc chọn --format khác.</translation>
    </message>
    <message>
        <source>This word has no tag yet.</source>
        <translation>Từ này chưa có thẻ.</translation>
    </message>
    <message>
        <source>Tick or untick</source>
        <translation>Chọn hoặc bỏ chọn</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Số lần</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Thành</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>Huấn luyện lúc</translation>
    </message>
    <message>
        <source>Training, s</source>
        <translation>Huấn luyện, giây</translation>
    </message>
    <message>
        <source>Trigrams of tagged characters</source>
        <translation>Trigram của ký tự có thẻ</translation>
    </message>
    <message>
        <source>Unfinished documents that this format cannot tell from done ones</source>
        <translation>Văn bản chưa xong mà định dạng này không phân biệt được với đã xong</translation>
    </message>
    <message>
        <source>Unflag {which}</source>
        <translation>Bỏ cờ {which}</translation>
    </message>
    <message>
        <source>Universal parts of speech</source>
        <translation>Bộ từ loại phổ quát</translation>
    </message>
    <message>
        <source>Unknown words</source>
        <translation>Từ chưa biết</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Không tên</translation>
    </message>
    <message>
        <source>Unpaired marks kept as text</source>
        <translation>Ký hiệu lẻ được giữ làm chữ</translation>
    </message>
    <message>
        <source>Vietnamese address</source>
        <translation>Địa chỉ Việt Nam</translation>
    </message>
    <message>
        <source>Vietnamese phone number</source>
        <translation>Số điện thoại Việt Nam</translation>
    </message>
    <message>
        <source>Vietnamese real-estate ads</source>
        <translation>Tin rao bất động sản tiếng Việt</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Trọng số</translation>
    </message>
    <message>
        <source>What the project held is kept as its newest backup.</source>
        <translation>Nội dung trước đó của dự án được giữ làm bản sao lưu mới nhất.</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Khi</translation>
    </message>
    <message>
        <source>Which column holds the text? Name it with --text-column: {names}.</source>
        <translation>Cột nào chứa văn bản? Hãy chỉ rõ bằng --text-column: {names}.</translation>
    </message>
    <message>
        <source>Who suggests</source>
        <translation>Ai gợi ý</translation>
    </message>
    <message>
        <source>Word</source>
        <translation>Từ</translation>
    </message>
    <message>
        <source>Words between spaces</source>
        <translation>Các từ cách nhau bằng dấu cách</translation>
    </message>
    <message>
        <source>Words with several tags</source>
        <translation>Từ có nhiều thẻ</translation>
    </message>
    <message>
        <source>Words written with _ for a space</source>
        <translation>Từ được ghi với _ thay dấu cách</translation>
    </message>
    <message>
        <source>Work left out, since its documents were deleted here</source>
        <translation>Phần đã làm bị bỏ qua vì văn bản đã bị xóa ở đây</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>Viết ghi chú</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Sai</translation>
    </message>
    <message>
        <source>Wrote {path}</source>
        <translation>Đã ghi {path}</translation>
    </message>
    <message>
        <source>YEDDA</source>
        <translation>YEDDA</translation>
    </message>
    <message>
        <source>a rule that matches at “{text}”</source>
        <translation>một quy tắc khớp tại “{text}”</translation>
    </message>
    <message>
        <source>after it, {what}</source>
        <translation>phía sau, {what}</translation>
    </message>
    <message>
        <source>all later changes</source>
        <translation>mọi thay đổi sau đó</translation>
    </message>
    <message>
        <source>all later changes ({counts})</source>
        <translation>mọi thay đổi sau đó ({counts})</translation>
    </message>
    <message>
        <source>area_m2 is of a part or of the floors: “{text}”</source>
        <translation>area_m2 là của một phần hoặc của sàn: “{text}”</translation>
    </message>
    <message>
        <source>before it, {what}</source>
        <translation>phía trước, {what}</translation>
    </message>
    <message>
        <source>brat standoff</source>
        <translation>brat standoff</translation>
    </message>
    <message>
        <source>cannot read “{text}”</source>
        <translation>không đọc được “{text}”</translation>
    </message>
    <message>
        <source>document {id}</source>
        <translation>văn bản {id}</translation>
    </message>
    <message>
        <source>documents: {documents:,}, done: {done:,}, spans: {spans:,}</source>
        <translation>văn bản: {documents:,}, đã xong: {done:,}, đoạn: {spans:,}</translation>
    </message>
    <message>
        <source>how common the label is</source>
        <translation>độ phổ biến của nhãn</translation>
    </message>
    <message>
        <source>how “{text}” begins</source>
        <translation>phần đầu của “{text}”</translation>
    </message>
    <message>
        <source>how “{text}” ends</source>
        <translation>phần cuối của “{text}”</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>không có gì</translation>
    </message>
    <message>
        <source>the dictionary&apos;s word at “{text}”</source>
        <translation>từ trong từ điển tại “{text}”</translation>
    </message>
    <message>
        <source>the edge of the text</source>
        <translation>mép văn bản</translation>
    </message>
    <message>
        <source>the encoder’s reading of it in its context</source>
        <translation>cách bộ mã hóa hiểu nó trong ngữ cảnh</translation>
    </message>
    <message>
        <source>the folder {name}</source>
        <translation>thư mục {name}</translation>
    </message>
    <message>
        <source>the form of “{text}”</source>
        <translation>hình dạng của “{text}”</translation>
    </message>
    <message>
        <source>the next word</source>
        <translation>từ kế sau</translation>
    </message>
    <message>
        <source>the rule “{name}”</source>
        <translation>quy tắc “{name}”</translation>
    </message>
    <message>
        <source>the template feature {name}</source>
        <translation>đặc trưng template {name}</translation>
    </message>
    <message>
        <source>the word before</source>
        <translation>từ liền trước</translation>
    </message>
    <message>
        <source>the word that opens its clause or line</source>
        <translation>từ mở đầu vế câu hoặc dòng của nó</translation>
    </message>
    <message>
        <source>the word two after</source>
        <translation>từ thứ hai phía sau</translation>
    </message>
    <message>
        <source>the word two before</source>
        <translation>từ thứ hai phía trước</translation>
    </message>
    <message>
        <source>this word</source>
        <translation>từ này</translation>
    </message>
    <message>
        <source>word/tag (People’s Daily)</source>
        <translation>từ/thẻ (Nhân dân Nhật báo)</translation>
    </message>
    <message>
        <source>words used like “{text}”</source>
        <translation>các từ dùng giống “{text}”</translation>
    </message>
    <message>
        <source>{column} conflicts with “{text}”</source>
        <translation>{column} mâu thuẫn với “{text}”</translation>
    </message>
    <message>
        <source>{column} is computed from “{text}”</source>
        <translation>{column} được tính từ “{text}”</translation>
    </message>
    <message>
        <source>{column} is vague: “{text}”</source>
        <translation>{column} chỉ là ước chừng: “{text}”</translation>
    </message>
    <message>
        <source>{count} documents</source>
        <translation>{count} văn bản</translation>
    </message>
    <message>
        <source>{faults}</source>
        <translation>{faults}</translation>
    </message>
    <message>
        <source>{faults}
Nothing was imported. --skip-bad leaves these out and imports the other documents: {count:,}.</source>
        <translation>{faults}
Chưa nhập gì cả. --skip-bad bỏ qua các chỗ này và nhập những văn bản còn lại: {count:,}.</translation>
    </message>
    <message>
        <source>{file}, line {line}: {problem}</source>
        <translation>{file}, dòng {line}: {problem}</translation>
    </message>
    <message>
        <source>{file}: There is no document in it. Choose another file.</source>
        <translation>{file}: Không có văn bản nào. Hãy chọn tệp khác.</translation>
    </message>
    <message>
        <source>{file}: {problem}</source>
        <translation>{file}: {problem}</translation>
    </message>
    <message>
        <source>{item} is not of the form word/tag. Give it a tag.</source>
        <translation>{item} không có dạng từ/thẻ. Hãy thêm thẻ.</translation>
    </message>
    <message>
        <source>{label}: {title}</source>
        <translation>{label}: {title}</translation>
    </message>
    <message>
        <source>{model} by label</source>
        <translation>{model} theo nhãn</translation>
    </message>
    <message>
        <source>{name} cannot be merged with itself. Choose another label.</source>
        <translation>Không thể gộp {name} với chính nó. Hãy chọn nhãn khác.</translation>
    </message>
    <message>
        <source>{name}, which is on this machine</source>
        <translation>{name}, đã có trên máy này</translation>
    </message>
    <message>
        <source>{name}: one download from {hub}</source>
        <translation>{name}: tải một lần từ {hub}</translation>
    </message>
    <message>
        <source>{number} M</source>
        <translation>{number} tr</translation>
    </message>
    <message>
        <source>{number} bn</source>
        <translation>{number} tỷ</translation>
    </message>
    <message>
        <source>{one} and {other}</source>
        <translation>{one} và {other}</translation>
    </message>
    <message>
        <source>{option} does not apply to these files. Leave it out.</source>
        <translation>{option} không áp dụng cho các tệp này. Hãy bỏ đi.</translation>
    </message>
    <message>
        <source>{path} cannot be read: {cause}.</source>
        <translation>Không đọc được {path}: {cause}.</translation>
    </message>
    <message>
        <source>{path} exists already. Open it, or choose another name.</source>
        <translation>{path} đã có. Hãy mở nó, hoặc chọn tên khác.</translation>
    </message>
    <message>
        <source>{path} holds no done rows with labels to score against. Choose a labelled file.</source>
        <translation>{path} không có dòng đã xong nào mang nhãn để chấm điểm. Hãy chọn tệp có nhãn.</translation>
    </message>
    <message>
        <source>{path} holds no words. Write one on each line.</source>
        <translation>{path} không có từ nào. Hãy viết mỗi dòng một từ.</translation>
    </message>
    <message>
        <source>{path} is a folder. Give the name of a file.</source>
        <translation>{path} là thư mục. Hãy cho tên tệp.</translation>
    </message>
    <message>
        <source>{path} is a project for the task {task}, which this one is not.</source>
        <translation>{path} là dự án cho tác vụ {task}, khác với dự án này.</translation>
    </message>
    <message>
        <source>{path} is a project’s name, and would be overwritten. Choose another.</source>
        <translation>{path} là tên một dự án và sẽ bị ghi đè. Hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>{path} is already in use. Give the name of a new or empty folder.</source>
        <translation>{path} đang được dùng. Hãy cho tên một thư mục mới hoặc trống.</translation>
    </message>
    <message>
        <source>{path} is being read, and would be overwritten. Choose another output.</source>
        <translation>{path} đang được đọc và sẽ bị ghi đè. Hãy chọn tệp ra khác.</translation>
    </message>
    <message>
        <source>{path} is damaged. Restore a backup, with Restore in the window or `spanloom restore`.</source>
        <translation>{path} bị hỏng. Hãy khôi phục bản sao lưu, bằng Khôi phục trong cửa sổ hoặc `spanloom restore`.</translation>
    </message>
    <message>
        <source>{path} is from an older Spanloom. Open it once, to bring it up to date.</source>
        <translation>{path} thuộc Spanloom cũ hơn. Hãy mở một lần để cập nhật.</translation>
    </message>
    <message>
        <source>{path} is locked by another program. Close that program or let it finish, then try again.</source>
        <translation>{path} đang bị chương trình khác khóa. Hãy đóng hoặc chờ chương trình đó xong rồi thử lại.</translation>
    </message>
    <message>
        <source>{path} is not a Spanloom model, or it is damaged. Export it again.</source>
        <translation>{path} không phải mô hình Spanloom, hoặc đã hỏng. Hãy xuất lại.</translation>
    </message>
    <message>
        <source>{path} is not a Spanloom project. Choose a .spanloom file.</source>
        <translation>{path} không phải dự án Spanloom. Hãy chọn tệp .spanloom.</translation>
    </message>
    <message>
        <source>{path} is this very project. Choose another file.</source>
        <translation>{path} chính là dự án này. Hãy chọn tệp khác.</translation>
    </message>
    <message>
        <source>{path} or its folder is read-only. Copy the project to a folder that you can write to.</source>
        <translation>{path} hoặc thư mục của nó chỉ đọc được. Hãy chép dự án sang thư mục bạn ghi được.</translation>
    </message>
    <message>
        <source>{path} was made by a newer Spanloom. Update Spanloom to open it.</source>
        <translation>{path} được tạo bởi Spanloom mới hơn. Hãy cập nhật Spanloom để mở.</translation>
    </message>
    <message>
        <source>{place} ends in “{value}”</source>
        <translation>{place} kết thúc bằng “{value}”</translation>
    </message>
    <message>
        <source>{place} has the shape “{value}”</source>
        <translation>{place} có dạng “{value}”</translation>
    </message>
    <message>
        <source>{place} is outside the text</source>
        <translation>{place} nằm ngoài văn bản</translation>
    </message>
    <message>
        <source>{place} is tagged {value}</source>
        <translation>{place} có thẻ {value}</translation>
    </message>
    <message>
        <source>{place} is “{value}”</source>
        <translation>{place} là “{value}”</translation>
    </message>
    <message>
        <source>{source} has no {file}. An encoder needs these files: {files}.</source>
        <translation>{source} không có {file}. Bộ mã hóa cần các tệp: {files}.</translation>
    </message>
    <message>
        <source>{source} is damaged, or is no BERT or XLM-RoBERTa checkpoint ({cause}).</source>
        <translation>{source} bị hỏng, hoặc không phải checkpoint BERT hay XLM-RoBERTa ({cause}).</translation>
    </message>
    <message>
        <source>{span} is in a chain with {others}</source>
        <translation>{span} cùng chuỗi với {others}</translation>
    </message>
    <message>
        <source>{span} is in no chain with an earlier span</source>
        <translation>{span} không cùng chuỗi với đoạn nào phía trước</translation>
    </message>
    <message>
        <source>{span} is not a span. Write it as [start, end, label].</source>
        <translation>{span} không phải một đoạn. Hãy viết dạng [start, end, label].</translation>
    </message>
    <message>
        <source>{span} is {label}</source>
        <translation>{span} là {label}</translation>
    </message>
    <message>
        <source>{span} is {label}, inside {outer}</source>
        <translation>{span} là {label}, nằm trong {outer}</translation>
    </message>
    <message>
        <source>{what}: {count:,}</source>
        <translation>{what}: {count:,}</translation>
    </message>
    <message>
        <source>{what}: {count:,} ({places})</source>
        <translation>{what}: {count:,} ({places})</translation>
    </message>
    <message>
        <source>{what}: {names}</source>
        <translation>{what}: {names}</translation>
    </message>
    <message>
        <source>“{colour}” is not a colour. Write one like #3b82f6.</source>
        <translation>“{colour}” không phải màu. Hãy viết như #3b82f6.</translation>
    </message>
    <message>
        <source>“{name}” cannot name a label. Give it 1 to {most} characters, on one line.</source>
        <translation>“{name}” không làm tên nhãn được. Tên cần 1 đến {most} ký tự, trên một dòng.</translation>
    </message>
    <message>
        <source>“{name}” has {tags} tags for {tokens} tokens. Give each token one tag.</source>
        <translation>“{name}” có {tags} thẻ cho {tokens} từ. Mỗi từ cần đúng một thẻ.</translation>
    </message>
    <message>
        <source>“{name}” is neither a folder nor a name on {hub}, such as google-bert/bert-base-chinese.</source>
        <translation>“{name}” không phải thư mục, cũng không phải tên trên {hub} như google-bert/bert-base-chinese.</translation>
    </message>
    <message>
        <source>“{name}” is taken, or starts with a colon. Choose another name.</source>
        <translation>“{name}” đã được dùng, hoặc bắt đầu bằng dấu hai chấm. Hãy chọn tên khác.</translation>
    </message>
    <message>
        <source>“{name}” seems to hold spans in a shape that cannot be read. Write them as [start, end, label], or name the --label-column.</source>
        <translation>“{name}” có vẻ chứa các đoạn ở dạng không đọc được. Hãy viết thành [start, end, label] hoặc chỉ rõ --label-column.</translation>
    </message>
    <message>
        <source>“{step}” stays as it is: an import, a command or another window has built on it since.</source>
        <translation>“{step}” được giữ nguyên: một lần nhập, một lệnh hoặc cửa sổ khác đã làm tiếp trên đó.</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>“{text}”</translation>
    </message>
    <message>
        <source>“{text}” has a macro that is not of the form %x[row,column].</source>
        <translation>“{text}” có macro không đúng dạng %x[row,column].</translation>
    </message>
    <message>
        <source>“{text}” is a B line with a macro, which is not supported. Use a bare B.</source>
        <translation>“{text}” là dòng B có macro, không được hỗ trợ. Hãy dùng B trơn.</translation>
    </message>
    <message>
        <source>“{text}” is not a condition. Write one like {example}.</source>
        <translation>“{text}” không phải điều kiện. Hãy viết như {example}.</translation>
    </message>
    <message>
        <source>“{text}” is not a number. Type one such as 52.5, 1,200 or 5 tỷ.</source>
        <translation>“{text}” không phải là số. Hãy nhập như 52,5 hay 1.200 hay 5 tỷ.</translation>
    </message>
    <message>
        <source>“{text}” is not clearly a price or a rent</source>
        <translation>“{text}” không rõ là giá bán hay giá thuê</translation>
    </message>
    <message>
        <source>“{text}” is not one of: {choices}.</source>
        <translation>“{text}” không thuộc các giá trị: {choices}.</translation>
    </message>
    <message>
        <source>“{text}” must begin with U, B or #.</source>
        <translation>“{text}” phải bắt đầu bằng U, B hoặc #.</translation>
    </message>
    <message>
        <source>“{text}” names no period, and is taken as monthly</source>
        <translation>“{text}” không ghi kỳ hạn, được coi là mỗi tháng</translation>
    </message>
    <message>
        <source>“{text}” was given its present prefix</source>
        <translation>“{text}” đã được đổi sang đầu số hiện nay</translation>
    </message>
    <message>
        <source>“{word}” is {tag} about {percent}% of the time</source>
        <translation>“{word}” là {tag} trong khoảng {percent}% số lần</translation>
    </message>
</context>
<context>
    <name>Mistakes</name>
    <message>
        <source>Keep</source>
        <translation>Giữ</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Sửa</translation>
    </message>
    <message>
        <source>Find the labels that are probably wrong</source>
        <translation>Tìm các nhãn có lẽ sai</translation>
    </message>
    <message>
        <source>Models that never saw a document read it again, and the same words are compared across the project.</source>
        <translation>Các mô hình chưa từng thấy một văn bản sẽ đọc lại nó, và các từ giống nhau được so sánh trong cả dự án.</translation>
    </message>
    <message>
        <source>Look for mistakes</source>
        <translation>Tìm lỗi</translation>
    </message>
    <message>
        <source>Every kind of mistake</source>
        <translation>Mọi loại lỗi</translation>
    </message>
    <message>
        <source>Wrong labels</source>
        <translation>Sai nhãn</translation>
    </message>
    <message>
        <source>Wrong edges</source>
        <translation>Sai ranh giới</translation>
    </message>
    <message>
        <source>Missing spans</source>
        <translation>Thiếu đoạn</translation>
    </message>
    <message>
        <source>Needless spans</source>
        <translation>Thừa đoạn</translation>
    </message>
    <message>
        <source>Kind of mistake</source>
        <translation>Loại lỗi</translation>
    </message>
    <message>
        <source>No likely mistakes are left</source>
        <translation>Không còn lỗi nghi ngờ</translation>
    </message>
    <message>
        <source>Look again when you have labelled more.</source>
        <translation>Hãy tìm lại khi đã gán nhãn thêm.</translation>
    </message>
    <message>
        <source>Looking for mistakes</source>
        <translation>Đang tìm lỗi</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Hiện tại</translation>
    </message>
    <message>
        <source>Proposal</source>
        <translation>Đề xuất</translation>
    </message>
    <message numerus="yes">
        <source>The same words are labelled as proposed in %n other place(s).</source>
        <translation>
            <numerusform>Các từ này được gán nhãn như đề xuất ở %Ln chỗ khác.</numerusform>
        </translation>
    </message>
    <message>
        <source>Proposed by a model that never saw this document.</source>
        <translation>Do một mô hình chưa từng thấy văn bản này đề xuất.</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Mở trong trình gán nhãn</translation>
    </message>
    <message>
        <source>Look again</source>
        <translation>Tìm lại</translation>
    </message>
</context>
<context>
    <name>ModelPage</name>
    <message>
        <source>Who suggests</source>
        <translation>Ai gợi ý</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>So sánh</translation>
    </message>
    <message>
        <source>What it learned</source>
        <translation>Đã học được gì</translation>
    </message>
    <message>
        <source>Earlier models and settings</source>
        <translation>Mô hình trước và thiết lập</translation>
    </message>
</context>
<context>
    <name>NewProjectDialog</name>
    <message>
        <source>My project</source>
        <translation>Dự án của tôi</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Thư mục</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>Tiếng Việt</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>Tiếng Trung</translation>
    </message>
    <message>
        <source>Persian</source>
        <translation>Tiếng Ba Tư</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Tiếng Anh</translation>
    </message>
    <message>
        <source>Label spans, such as names or prices</source>
        <translation>Gán nhãn các đoạn, như tên hay giá</translation>
    </message>
    <message>
        <source>Split text into words</source>
        <translation>Tách văn bản thành từ</translation>
    </message>
    <message>
        <source>Tag each word&apos;s part of speech</source>
        <translation>Gán từ loại cho mỗi từ</translation>
    </message>
    <message>
        <source>Names, separated by commas</source>
        <translation>Các tên, cách nhau bằng dấu phẩy</translation>
    </message>
    <message>
        <source>Use a pretrained encoder, to learn from fewer labels</source>
        <translation>Dùng bộ mã hóa huấn luyện sẵn, để học từ ít nhãn hơn</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>Language of the texts</source>
        <translation>Ngôn ngữ của văn bản</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tác vụ</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Bộ có sẵn</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Nhãn</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Bộ mã hóa</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Dự án mới</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Tạo</translation>
    </message>
    <message>
        <source>Give the project a name, with none of \ / : * ? &quot; &lt; &gt; |</source>
        <translation>Hãy đặt tên dự án, không dùng \ / : * ? &quot; &lt; &gt; |</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Không</translation>
    </message>
    <message>
        <source>Splitting text into words needs no labels.</source>
        <translation>Tách từ không cần nhãn.</translation>
    </message>
    <message>
        <source>The preset brings {labels}, and suggests them from the first document.</source>
        <translation>Bộ có sẵn gồm {labels}, và gợi ý chúng ngay từ văn bản đầu tiên.</translation>
    </message>
    <message>
        <source>The preset brings {labels}.</source>
        <translation>Bộ có sẵn gồm {labels}.</translation>
    </message>
    <message>
        <source>You can change labels at any time, and a labelled file brings its own.</source>
        <translation>Bạn có thể đổi nhãn bất cứ lúc nào, và tệp có nhãn sẽ mang theo nhãn của nó.</translation>
    </message>
</context>
<context>
    <name>NoteDialog</name>
    <message>
        <source>New note</source>
        <translation>Ghi chú mới</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>A note that you change becomes yours. Empty it to remove it.</source>
        <translation>Ghi chú bạn sửa sẽ mang tên bạn. Xóa hết nội dung để bỏ ghi chú.</translation>
    </message>
    <message>
        <source>{key} saves.</source>
        <translation>Nhấn {key} để lưu.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
</context>
<context>
    <name>Overview</name>
    <message>
        <source>A label&apos;s rules keep all their matches until the model is shown to do better. The counts are of the last 30 documents that you confirmed. Every score is on documents that the model had not yet learned.</source>
        <translation>Các quy tắc của một nhãn giữ mọi chỗ khớp cho đến khi mô hình chứng tỏ làm tốt hơn. Số đếm là của 30 văn bản bạn xác nhận gần nhất. Mọi điểm số đều tính trên văn bản mà mô hình chưa học.</translation>
    </message>
    <message>
        <source>The live CRF reads with a pretrained encoder ({what}).</source>
        <translation>CRF trực tuyến đang đọc bằng bộ mã hóa huấn luyện sẵn ({what}).</translation>
    </message>
    <message>
        <source>The live CRF learns from fewer labels with a pretrained encoder ({what}).</source>
        <translation>CRF trực tuyến học được từ ít nhãn hơn nếu có bộ mã hóa huấn luyện sẵn ({what}).</translation>
    </message>
    <message>
        <source>Stop using it</source>
        <translation>Thôi dùng</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Dùng</translation>
    </message>
</context>
<context>
    <name>PaceView</name>
    <message>
        <source>Over the last {count} documents, without pauses. The lines run from the first document to now.</source>
        <translation>Tính trên {count} văn bản gần nhất, không kể lúc nghỉ. Các đường chạy từ văn bản đầu tiên đến nay.</translation>
    </message>
    <message>
        <source>{number} documents an hour</source>
        <translation>{number} văn bản mỗi giờ</translation>
    </message>
    <message>
        <source>{number} corrections a document</source>
        <translation>{number} lần sửa mỗi văn bản</translation>
    </message>
</context>
<context>
    <name>PasteDialog</name>
    <message>
        <source>Pasted text</source>
        <translation>Văn bản đã dán</translation>
    </message>
    <message>
        <source>All of the text</source>
        <translation>Toàn bộ văn bản</translation>
    </message>
    <message>
        <source>Each paragraph</source>
        <translation>Mỗi đoạn văn</translation>
    </message>
    <message>
        <source>Each line</source>
        <translation>Mỗi dòng</translation>
    </message>
    <message>
        <source>One document is</source>
        <translation>Một văn bản là</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Thêm</translation>
    </message>
    <message>
        <source>Paste documents</source>
        <translation>Dán văn bản</translation>
    </message>
    <message>
        <source>Importing</source>
        <translation>Đang nhập</translation>
    </message>
</context>
<context>
    <name>PathField</name>
    <message>
        <source>Browse…</source>
        <translation>Duyệt…</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>As the system</source>
        <translation>Theo hệ thống</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Sáng</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tối</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Giao diện</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Ngôn ngữ</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Chủ đề</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Cỡ chữ</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Tùy chọn</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
    <message>
        <source>Learn from each document as I confirm it</source>
        <translation>Học từ mỗi văn bản ngay khi tôi xác nhận</translation>
    </message>
    <message>
        <source>This project</source>
        <translation>Dự án này</translation>
    </message>
    <message>
        <source>Annotator</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>Your work is recorded under this name.</source>
        <translation>Công việc của bạn được ghi dưới tên này.</translation>
    </message>
    <message>
        <source>Live learning</source>
        <translation>Học trực tiếp</translation>
    </message>
</context>
<context>
    <name>RecordGrid</name>
    <message>
        <source>Records</source>
        <translation>Bảng</translation>
    </message>
</context>
<context>
    <name>RecordRows</name>
    <message>
        <source>Click the funnel to filter, or the title to sort.</source>
        <translation>Nhấp vào phễu để lọc, hoặc vào tên cột để sắp xếp.</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>gõ tay</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>đã xác nhận</translation>
    </message>
    <message>
        <source>suggested</source>
        <translation>gợi ý</translation>
    </message>
</context>
<context>
    <name>RecordsPage</name>
    <message>
        <source>Filter by text</source>
        <translation>Lọc theo chữ</translation>
    </message>
    <message>
        <source>All documents</source>
        <translation>Mọi văn bản</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>Đã xác nhận</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>Được gợi ý</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>Bất đồng</translation>
    </message>
    <message>
        <source>With notes</source>
        <translation>Có ghi chú</translation>
    </message>
    <message>
        <source>Which documents to list</source>
        <translation>Liệt kê những văn bản nào</translation>
    </message>
    <message>
        <source>Without repeats</source>
        <translation>Bỏ tin trùng</translation>
    </message>
    <message>
        <source>Keeps one ad for each property, among those that pass the other filters.</source>
        <translation>Giữ một tin cho mỗi bất động sản, trong số các tin khớp những bộ lọc khác.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Tổng hợp</translation>
    </message>
    <message>
        <source>Read the rest</source>
        <translation>Đọc nốt</translation>
    </message>
    <message>
        <source>No records yet</source>
        <translation>Bảng còn trống</translation>
    </message>
    <message>
        <source>Import documents and add labels. Each document becomes a row here, with a column for each label.</source>
        <translation>Hãy nhập văn bản và thêm nhãn. Mỗi văn bản thành một dòng ở đây, mỗi nhãn một cột.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Nhập…</translation>
    </message>
    <message>
        <source>Those that pass the filters, once they have all been read</source>
        <translation>Các dòng khớp bộ lọc, sau khi đã đọc xong</translation>
    </message>
    <message>
        <source>Nothing was exported: no row passes the filters.</source>
        <translation>Chưa xuất gì: không dòng nào khớp bộ lọc.</translation>
    </message>
    <message>
        <source>Nothing was exported: the rows have not all been read.</source>
        <translation>Chưa xuất gì: các dòng chưa được đọc hết.</translation>
    </message>
    <message>
        <source>{shown:,} of {total:,} rows.</source>
        <translation>{shown:,} trong {total:,} dòng.</translation>
    </message>
    <message>
        <source>The reading was stopped, so rows may be missing or out of date.</source>
        <translation>Việc đọc đã bị dừng, nên có thể thiếu dòng hoặc có dòng đã cũ.</translation>
    </message>
    <message>
        <source>Still reading.</source>
        <translation>Vẫn đang đọc.</translation>
    </message>
    <message>
        <source>Document {id} does not pass the filters, and is not counted.</source>
        <translation>Văn bản {id} không khớp bộ lọc và không được tính.</translation>
    </message>
    <message>
        <source>Double-click a value to type another, or fix its span in the text.</source>
        <translation>Nhấp đúp một giá trị để gõ giá trị khác, hoặc sửa đoạn của nó trong văn bản.</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Cột</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Xuất…</translation>
    </message>
</context>
<context>
    <name>RemarksView</name>
    <message>
        <source>Notes</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>Flagged by {name}</source>
        <translation>{name} đã gắn cờ</translation>
    </message>
    <message>
        <source>{name}: {note}</source>
        <translation>{name}: {note}</translation>
    </message>
</context>
<context>
    <name>RestoreDialog</name>
    <message>
        <source>Restore from a backup</source>
        <translation>Khôi phục từ bản sao lưu</translation>
    </message>
    <message>
        <source>One is made every ten minutes while you work on a project, and when you close it.</source>
        <translation>Cứ mười phút làm việc với dự án, và khi bạn đóng dự án, sẽ có một bản sao lưu.</translation>
    </message>
    <message>
        <source>No backups yet</source>
        <translation>Chưa có bản sao lưu</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Tạo lúc</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dung lượng</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Văn bản</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Đã xong</translation>
    </message>
    <message>
        <source>Spans</source>
        <translation>Đoạn</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>Bản sao lưu</translation>
    </message>
    <message>
        <source>“{name}” goes back to how it was at that time. What it holds now is kept as another backup.</source>
        <translation>“{name}” sẽ trở về như lúc đó. Nội dung hiện tại được giữ thành một bản sao lưu khác.</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Khôi phục</translation>
    </message>
    <message>
        <source>The project now has {counts}.</source>
        <translation>Dự án hiện có {counts}.</translation>
    </message>
    <message>
        <source>Restoring this backup drops {what}.</source>
        <translation>Phần sẽ bị bỏ khi khôi phục bản sao lưu này: {what}.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Likely mistakes</source>
        <translation>Lỗi nghi ngờ</translation>
    </message>
    <message>
        <source>Annotators</source>
        <translation>Người gán nhãn</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Bất đồng</translation>
    </message>
</context>
<context>
    <name>RulesDialog</name>
    <message>
        <source>Name</source>
        <translation>Tên</translation>
    </message>
    <message>
        <source>New word list</source>
        <translation>Danh sách từ mới</translation>
    </message>
    <message>
        <source>New pattern</source>
        <translation>Mẫu mới</translation>
    </message>
    <message>
        <source>New context rule</source>
        <translation>Quy tắc ngữ cảnh mới</translation>
    </message>
    <message>
        <source>Import a word list…</source>
        <translation>Nhập danh sách từ…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Throw away your changes to the rules?</source>
        <translation>Bỏ các thay đổi với quy tắc?</translation>
    </message>
    <message>
        <source>Throw them away</source>
        <translation>Bỏ đi</translation>
    </message>
    <message>
        <source>An entry on each line. Case makes no difference.</source>
        <translation>Mỗi dòng một mục. Không phân biệt hoa thường.</translation>
    </message>
    <message>
        <source>A regular expression. Begin it with (?i) to ignore case.</source>
        <translation>Một biểu thức chính quy. Bắt đầu bằng (?i) để không phân biệt hoa thường.</translation>
    </message>
    <message>
        <source>Where a word cannot have this tag, a condition on each line: -1=DET, or 0=&quot;can&quot; +1=VERB.</source>
        <translation>Nơi một từ không thể có thẻ này, mỗi dòng một điều kiện: -1=DET, hoặc 0=&quot;can&quot; +1=VERB.</translation>
    </message>
    <message>
        <source>Add a label first, under Project, Labels.</source>
        <translation>Hãy thêm nhãn trước, trong Dự án, Nhãn.</translation>
    </message>
    <message>
        <source>Matches in a sample: {count:,}.</source>
        <translation>Số lần khớp trong mẫu thử: {count:,}.</translation>
    </message>
    <message>
        <source>Of {made:,} in done documents, {exact:.0%} are exactly a span of this label, and {near:.0%} touch one.</source>
        <translation>Trong {made:,} lần khớp ở văn bản đã xong, {exact:.0%} đúng là đoạn của nhãn này, và {near:.0%} chạm vào một đoạn.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Quy tắc</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>Nội dung quy tắc</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Các chỗ khớp</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
</context>
<context>
    <name>SearchPage</name>
    <message>
        <source>Find words, with or without accents</source>
        <translation>Tìm từ, có dấu hoặc không dấu</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Tìm</translation>
    </message>
    <message>
        <source>Match accents</source>
        <translation>Đúng dấu</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Nguyên từ</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Biểu thức chính quy</translation>
    </message>
    <message>
        <source>Unlabelled only</source>
        <translation>Chỉ chỗ chưa có nhãn</translation>
    </message>
    <message>
        <source>Any label</source>
        <translation>Mọi nhãn</translation>
    </message>
    <message>
        <source>All documents</source>
        <translation>Mọi văn bản</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Đã xong</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Đang chờ</translation>
    </message>
    <message>
        <source>Skipped</source>
        <translation>Đã bỏ qua</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>Có cờ</translation>
    </message>
    <message>
        <source>Which documents to list</source>
        <translation>Liệt kê những văn bản nào</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>Các lần xuất hiện</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Chọn tất cả</translation>
    </message>
    <message>
        <source>Label the ticked</source>
        <translation>Gán nhãn mục đã chọn</translation>
    </message>
    <message>
        <source>Clear their labels</source>
        <translation>Xóa nhãn của chúng</translation>
    </message>
    <message>
        <source>Type some words, or choose a label to list its spans. Tick occurrences to label them all at once.</source>
        <translation>Gõ vài từ, hoặc chọn một nhãn để liệt kê các đoạn. Chọn các lần xuất hiện để gán nhãn cùng lúc.</translation>
    </message>
    <message>
        <source>Search the project</source>
        <translation>Tìm trong dự án</translation>
    </message>
    <message>
        <source>Nothing found</source>
        <translation>Không tìm thấy</translation>
    </message>
    <message>
        <source>Try fewer words, or fewer filters.</source>
        <translation>Hãy thử ít từ hơn, hoặc bớt bộ lọc.</translation>
    </message>
    <message>
        <source>This search cannot be made</source>
        <translation>Không thể tìm như vậy</translation>
    </message>
    <message>
        <source>The first {found:,}, {ticked:,} ticked</source>
        <translation>{found:,} kết quả đầu, đã chọn {ticked:,}</translation>
    </message>
    <message>
        <source>{found:,} found, {ticked:,} ticked</source>
        <translation>Thấy {found:,}, đã chọn {ticked:,}</translation>
    </message>
    <message numerus="yes">
        <source>Labelled %n occurrence(s).</source>
        <translation>
            <numerusform>Đã gán nhãn %Ln chỗ.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Cleared %n span(s).</source>
        <translation>
            <numerusform>Đã xóa %Ln đoạn.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Session</name>
    <message>
        <source>Undone: {what}</source>
        <translation>Đã hoàn tác: {what}</translation>
    </message>
    <message>
        <source>Redone: {what}</source>
        <translation>Đã làm lại: {what}</translation>
    </message>
    <message numerus="yes">
        <source>Trained on %n document(s).</source>
        <translation>
            <numerusform>Đã huấn luyện trên %Ln văn bản.</numerusform>
        </translation>
    </message>
    <message>
        <source>Changing labels</source>
        <translation>Đang đổi nhãn</translation>
    </message>
    <message>
        <source>Downloading</source>
        <translation>Đang tải về</translation>
    </message>
    <message>
        <source>Wait a moment: the last change is still being made.</source>
        <translation>Xin chờ một chút: thay đổi trước vẫn đang được thực hiện.</translation>
    </message>
    <message>
        <source>Undoing</source>
        <translation>Đang hoàn tác</translation>
    </message>
    <message>
        <source>Redoing</source>
        <translation>Đang làm lại</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Đang huấn luyện</translation>
    </message>
</context>
<context>
    <name>Sheet</name>
    <message>
        <source>Flag</source>
        <translation>Gắn cờ</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Ghi chú</translation>
    </message>
    <message>
        <source>More for this document</source>
        <translation>Thao tác khác với văn bản này</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Quay lại</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Bỏ qua</translation>
    </message>
    <message>
        <source>Document {number}</source>
        <translation>Văn bản {number}</translation>
    </message>
    <message>
        <source>Hidden labels: {count} · Show all</source>
        <translation>Đang ẩn {count} nhãn · Hiện tất cả</translation>
    </message>
    <message>
        <source>Confirm and next</source>
        <translation>Xác nhận và tiếp</translation>
    </message>
    <message>
        <source>Compare versions</source>
        <translation>So sánh các bản</translation>
    </message>
    <message>
        <source>Suggesting…</source>
        <translation>Đang gợi ý…</translation>
    </message>
    <message>
        <source>Show the rest</source>
        <translation>Xem phần còn lại</translation>
    </message>
</context>
<context>
    <name>SidePanel</name>
    <message>
        <source>Spans of this document</source>
        <translation>Các đoạn của văn bản này</translation>
    </message>
    <message>
        <source>This document</source>
        <translation>Văn bản này</translation>
    </message>
    <message>
        <source>Note: {note}</source>
        <translation>Ghi chú: {note}</translation>
    </message>
    <message numerus="yes">
        <source>%n span(s)</source>
        <translation>
            <numerusform>%Ln đoạn</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n word(s)</source>
        <translation>
            <numerusform>%Ln từ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n suggested</source>
        <translation>
            <numerusform>%Ln gợi ý</numerusform>
        </translation>
    </message>
    <message>
        <source>No guideline yet. Write one in the Labels dialog.</source>
        <translation>Chưa có hướng dẫn. Hãy viết trong hộp thoại Nhãn.</translation>
    </message>
    <message>
        <source>Examples: {examples}</source>
        <translation>Ví dụ: {examples}</translation>
    </message>
    <message>
        <source>Guideline and imported columns</source>
        <translation>Hướng dẫn và các cột đã nhập</translation>
    </message>
</context>
<context>
    <name>StoredModels</name>
    <message>
        <source>Go back to this model</source>
        <translation>Quay về mô hình này</translation>
    </message>
    <message>
        <source>Let the bigram HMM learn from unlabelled text too (Baum-Welch)</source>
        <translation>Cho HMM bậc một học cả từ văn bản chưa gán nhãn (Baum-Welch)</translation>
    </message>
    <message>
        <source>CRF++ template…</source>
        <translation>Template CRF++…</translation>
    </message>
    <message>
        <source>The last five models are kept. One that you go back to is pinned until you let go.</source>
        <translation>Năm mô hình gần nhất được giữ lại. Mô hình bạn quay về sẽ được ghim cho đến khi bỏ ghim.</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>đã ghim</translation>
    </message>
    <message>
        <source>in use</source>
        <translation>đang dùng</translation>
    </message>
    <message>
        <source>inherited</source>
        <translation>kế thừa</translation>
    </message>
</context>
<context>
    <name>StructureDialog</name>
    <message>
        <source>Spans may lie inside or across others</source>
        <translation>Các đoạn có thể nằm trong hoặc chồng lên nhau</translation>
    </message>
    <message>
        <source>Spans that mean the same thing can be put in a chain</source>
        <translation>Các đoạn cùng chỉ một đối tượng có thể được đưa vào một chuỗi</translation>
    </message>
    <message>
        <source>Type a new relation, then press Enter</source>
        <translation>Gõ tên quan hệ mới rồi nhấn Enter</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Đổi tên</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Delete “{name}” from every document? Undo brings it back.</source>
        <translation>Xóa “{name}” khỏi mọi văn bản? Hoàn tác sẽ khôi phục lại.</translation>
    </message>
    <message>
        <source>Relations</source>
        <translation>Quan hệ</translation>
    </message>
    <message>
        <source>Starts at</source>
        <translation>Bắt đầu ở</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>Kết thúc ở</translation>
    </message>
    <message>
        <source>New relation</source>
        <translation>Quan hệ mới</translation>
    </message>
    <message>
        <source>With none ticked, any label will do.</source>
        <translation>Không đánh dấu thì nhãn nào cũng được.</translation>
    </message>
    <message>
        <source>Nesting, relations and chains</source>
        <translation>Lồng nhau, quan hệ và chuỗi</translation>
    </message>
</context>
<context>
    <name>SummaryPane</name>
    <message>
        <source>Median of</source>
        <translation>Trung vị của</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Nhóm theo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>The summary is copied. Paste it into a spreadsheet.</source>
        <translation>Đã sao chép bảng tổng hợp. Hãy dán vào bảng tính.</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Tổng hợp</translation>
    </message>
    <message>
        <source>Click a group to see its rows.</source>
        <translation>Nhấp một nhóm để xem các dòng của nó.</translation>
    </message>
</context>
<context>
    <name>SummaryRows</name>
    <message>
        <source>Lower quartile</source>
        <translation>Tứ phân vị dưới</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>Trung vị</translation>
    </message>
    <message>
        <source>Upper quartile</source>
        <translation>Tứ phân vị trên</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Số dòng</translation>
    </message>
    <message>
        <source>With a value</source>
        <translation>Có giá trị</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tất cả</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(trống)</translation>
    </message>
</context>
<context>
    <name>TableReader</name>
    <message>
        <source>Reading records</source>
        <translation>Đang lập bảng</translation>
    </message>
</context>
<context>
    <name>Team</name>
    <message>
        <source>Hand out batches…</source>
        <translation>Chia việc…</translation>
    </message>
    <message>
        <source>Merge batches back…</source>
        <translation>Gộp việc trở lại…</translation>
    </message>
    <message>
        <source>Work as a team, with no server</source>
        <translation>Làm việc nhóm, không cần máy chủ</translation>
    </message>
    <message>
        <source>Settle them</source>
        <translation>Chốt bất đồng</translation>
    </message>
    <message>
        <source>Each annotator gets a project file. Import the files when they come back, and their agreement appears here.</source>
        <translation>Mỗi người nhận một tệp dự án. Hãy nhập các tệp khi nhận lại, độ đồng thuận sẽ hiện ở đây.</translation>
    </message>
    <message>
        <source>Counting progress</source>
        <translation>Đang tính tiến độ</translation>
    </message>
    <message>
        <source>Measuring agreement</source>
        <translation>Đang đo độ đồng thuận</translation>
    </message>
    <message>
        <source>Progress at the last merge</source>
        <translation>Tiến độ ở lần gộp gần nhất</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Độ đồng thuận</translation>
    </message>
</context>
<context>
    <name>TemplateDialog</name>
    <message>
        <source>CRF++ template</source>
        <translation>Template CRF++</translation>
    </message>
    <message>
        <source>A higher cost fits the training data more closely</source>
        <translation>Giá trị cao hơn khớp dữ liệu huấn luyện sát hơn</translation>
    </message>
    <message>
        <source>Features seen fewer times than this are left out</source>
        <translation>Đặc trưng gặp ít lần hơn số này bị bỏ</translation>
    </message>
    <message>
        <source>With a template, the two CRFs use its features and no others. Leave it empty for the built-in ones.</source>
        <translation>Khi có template, hai mô hình CRF chỉ dùng đặc trưng của nó. Để trống để dùng đặc trưng có sẵn.</translation>
    </message>
    <message>
        <source>Load a file…</source>
        <translation>Tải tệp…</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lưu</translation>
    </message>
</context>
<context>
    <name>TextMenu</name>
    <message>
        <source>Accept</source>
        <translation>Nhận</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Bác</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Vì sao?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Xóa</translation>
    </message>
    <message>
        <source>Change the relation…</source>
        <translation>Đổi quan hệ…</translation>
    </message>
    <message>
        <source>Relate to…</source>
        <translation>Tạo quan hệ với…</translation>
    </message>
    <message>
        <source>Put in a chain with…</source>
        <translation>Đưa vào chuỗi với…</translation>
    </message>
    <message>
        <source>Take out of its chain</source>
        <translation>Đưa ra khỏi chuỗi</translation>
    </message>
    <message>
        <source>Split here</source>
        <translation>Tách tại đây</translation>
    </message>
    <message>
        <source>Join to the next word</source>
        <translation>Nối với từ sau</translation>
    </message>
    <message>
        <source>Find a label…</source>
        <translation>Tìm nhãn…</translation>
    </message>
    <message>
        <source>Find other occurrences</source>
        <translation>Tìm các lần xuất hiện khác</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Sao chép</translation>
    </message>
    <message>
        <source>Accept every suggestion</source>
        <translation>Nhận mọi gợi ý</translation>
    </message>
    <message>
        <source>Reject every suggestion</source>
        <translation>Bác mọi gợi ý</translation>
    </message>
</context>
<context>
    <name>TextPane</name>
    <message>
        <source>Open in the editor</source>
        <translation>Mở trong trình gán nhãn</translation>
    </message>
    <message>
        <source>Document {id}</source>
        <translation>Văn bản {id}</translation>
    </message>
    <message>
        <source>Click a cell to see where in the text it comes from.</source>
        <translation>Nhấp một ô để xem nó lấy từ đâu trong văn bản.</translation>
    </message>
</context>
<context>
    <name>TextView</name>
    <message>
        <source>Text with its spans</source>
        <translation>Văn bản và các đoạn</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Pages</source>
        <translation>Các trang</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Mô hình</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>Huấn luyện lại</translation>
    </message>
    <message>
        <source>Train the chosen model afresh on every done document</source>
        <translation>Huấn luyện lại mô hình đã chọn từ đầu trên mọi văn bản đã xong</translation>
    </message>
    <message>
        <source>Let go</source>
        <translation>Bỏ ghim</translation>
    </message>
    <message>
        <source>The model is pinned, and learns nothing. Let it learn again</source>
        <translation>Mô hình đang được ghim và không học gì. Cho nó học lại</translation>
    </message>
    <message>
        <source>Train the inherited model further on every done document</source>
        <translation>Huấn luyện tiếp mô hình kế thừa trên mọi văn bản đã xong</translation>
    </message>
    <message>
        <source>{count} done</source>
        <translation>{count} đã xong</translation>
    </message>
    <message>
        <source>{percent}% of suggestions right</source>
        <translation>{percent}% gợi ý đúng</translation>
    </message>
    <message>
        <source>On recent documents, each scored before the model learned from it:
suggested {suggested}, right {right}, missed {missed}.</source>
        <translation>Trên các văn bản gần đây, mỗi văn bản được chấm trước khi mô hình học nó:
gợi ý {suggested}, đúng {right}, sót {missed}.</translation>
    </message>
    <message numerus="yes">
        <source>model pinned at %n document(s)</source>
        <translation>
            <numerusform>mô hình ghim ở %Ln văn bản</numerusform>
        </translation>
    </message>
    <message>
        <source>starting the model…</source>
        <translation>đang khởi động mô hình…</translation>
    </message>
    <message>
        <source>no suggestions yet</source>
        <translation>chưa có gợi ý</translation>
    </message>
    <message>
        <source>Confirm a few documents, and the model will learn from them.</source>
        <translation>Hãy xác nhận vài văn bản, mô hình sẽ học từ đó.</translation>
    </message>
    <message>
        <source>suggestions by {model}</source>
        <translation>gợi ý bởi {model}</translation>
    </message>
</context>
<context>
    <name>ValueList</name>
    <message>
        <source>Values</source>
        <translation>Các giá trị</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>New project</source>
        <translation>Dự án mới</translation>
    </message>
    <message>
        <source>Start from your own texts</source>
        <translation>Bắt đầu từ văn bản của bạn</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>Mở dự án</translation>
    </message>
    <message>
        <source>Or drop its file on this window</source>
        <translation>Hoặc thả tệp dự án vào cửa sổ này</translation>
    </message>
    <message>
        <source>Vietnamese real-estate ads</source>
        <translation>Tin rao bất động sản tiếng Việt</translation>
    </message>
    <message>
        <source>Property type, address, area, price and phone</source>
        <translation>Loại nhà, địa chỉ, diện tích, giá và điện thoại</translation>
    </message>
    <message>
        <source>Chinese sentences</source>
        <translation>Câu tiếng Trung</translation>
    </message>
    <message>
        <source>People, places and organisations</source>
        <translation>Người, địa danh và tổ chức</translation>
    </message>
    <message>
        <source>Ads for two properties</source>
        <translation>Tin rao có hai bất động sản</translation>
    </message>
    <message>
        <source>Nesting, relations and chains</source>
        <translation>Lồng nhau, quan hệ và chuỗi</translation>
    </message>
    <message>
        <source>Use a pretrained encoder in the demo, to learn from fewer labels</source>
        <translation>Dùng bộ mã hóa huấn luyện sẵn trong bản dùng thử, để học từ ít nhãn hơn</translation>
    </message>
    <message>
        <source>Vietnamese: {vi}
Chinese: {zh}</source>
        <translation>Tiếng Việt: {vi}
Tiếng Trung: {zh}</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Bắt đầu</translation>
    </message>
    <message>
        <source>Try a demo</source>
        <translation>Dùng thử bản mẫu</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>Dự án gần đây</translation>
    </message>
    <message>
        <source>Highlight what matters. It learns from every document you confirm.</source>
        <translation>Tô những gì quan trọng. Chương trình học từ mỗi văn bản bạn xác nhận.</translation>
    </message>
</context>
<context>
    <name>_Typing</name>
    <message>
        <source>(empty)</source>
        <translation>(trống)</translation>
    </message>
</context>
</TS>
