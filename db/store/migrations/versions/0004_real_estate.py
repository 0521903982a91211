"""The real-estate preset's new columns and rules, in the projects that were made with it."""

from hashlib import blake2b

from alembic import op

from spanloom.core.extraction.presets import load_preset

revision = "0004"
down_revision = "0003"

# A digest of each rule of version 0.1.0, which shows whether a user has edited it.
_RELEASED = {
    "Loại nhà ít bị nhầm": "d35c0c9a799fd18a",
    "Loại nhà được rao": "621eb17dfd47d837",
    "Tỉnh, thành phố": "d69871196a4a948b",
    "Quận, huyện (đến 6/2025)": "600d5732d949ee7c",
    "Phường, xã (cũ và mới)": "1f3dd7133418389c",
    "Phường, quận mang số": "6fd2c5a09438d2d6",
    "Đường, ngõ, hẻm": "2abf943023b185aa",
    "Số và đơn vị diện tích": "d1f89f7dca02e86a",
    "Ngang × dài": "39a7e66bf3179cea",
    "Ngang … dài …": "d40bc9897fe92cc2",
    "Diện tích viết tắt (40m)": "59492dd3fc4ea01c",
    "Số tiền": "58eac0edd18df08f",
    "Số tiền bằng chữ": "b6f20ad291a19fdc",
    "Số điện thoại": "c78e035fefe37f97",
    "Số điện thoại bằng chữ": "20249aa6d9318694",
}


def upgrade() -> None:
    db, preset = op.get_bind(), {rule.name: rule for rule in load_preset("real-estate").rules}
    stored = db.exec_driver_sql("SELECT position, label_id, name, body FROM rules").all()
    stored = [row for row in stored if row.name in _RELEASED and row.name in preset]
    # A label may have been renamed, but its rules say which it is.
    labels: dict[str, int] = dict(
        db.exec_driver_sql(
            "SELECT name, id FROM labels WHERE (name, title) IN (VALUES ('LN', 'Loại nhà'))"
        ).all()
    )
    labels |= {preset[row.name].label: row.label_id for row in stored}
    for position, _, name, body in stored:
        if blake2b(body.encode(), digest_size=8).hexdigest() == _RELEASED[name]:
            db.exec_driver_sql("UPDATE rules SET body = ? WHERE position = ?", (preset[name].body, position))
    for name, rule in preset.items():
        if name not in _RELEASED and rule.label in labels:
            db.exec_driver_sql(
                "INSERT INTO rules SELECT coalesce(max(position), -1) + 1, ?, ?, ?, ? FROM rules",
                (labels[rule.label], rule.kind.value, rule.body, name),
            )
    if "LN" in labels:
        db.exec_driver_sql(
            "UPDATE labels SET parser = coalesce(parser, 'property') WHERE id = ?", (labels["LN"],)
        )
