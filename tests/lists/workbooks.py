"""The smallest files that spreadsheet programs open: .xlsx, .ods and .xls. Each takes rows by sheet name."""

import io
import struct
import zipfile
from xml.sax.saxutils import escape

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def zipped(parts):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return data.getvalue()


def xlsx_cell(place, value):
    if isinstance(value, str):
        return f'<c r="{place}" t="inlineStr"><is><t>{escape(value)}</t></is></c>'
    return f'<c r="{place}"><v>{value}</v></c>'


def xlsx(sheets, more_rows="", hidden=(), shared_text=""):
    parts, listed, links = {}, "", ""
    for number, (name, rows) in enumerate(sheets.items(), 1):
        body = ""
        for down, row in enumerate(rows, 1):
            cells = (xlsx_cell(f"{chr(ord('A') + across)}{down}", value) for across, value in enumerate(row))
            body += f'<row r="{down}">{"".join(cells)}</row>'
        parts[f"xl/worksheets/{number}.xml"] = (
            f"<worksheet><sheetData>{body}{more_rows}</sheetData></worksheet>"
        )
        state = "hidden" if name in hidden else "visible"
        listed += f'<sheet name="{name}" sheetId="{number}" state="{state}" r:id="s{number}"/>'
        links += f'<Relationship Id="s{number}" Type="{_OFFICE}/worksheet" Target="worksheets/{number}.xml"/>'
    book = f'<Relationship Id="b" Type="{_OFFICE}/officeDocument" Target="xl/workbook.xml"/>'
    parts["_rels/.rels"] = f"<Relationships>{book}</Relationships>"
    parts["xl/workbook.xml"] = f'<workbook xmlns:r="{_OFFICE}"><sheets>{listed}</sheets></workbook>'
    parts["xl/_rels/workbook.xml.rels"] = f"<Relationships>{links}</Relationships>"
    parts["xl/sharedStrings.xml"] = f"<sst><si><t>{shared_text}</t></si></sst>"
    return zipped(parts)


def ods_row(row, down=1, across=1):
    """`down` and `across` repeat the row and each of its cells."""
    cells = ""
    for value in row:
        kind = '"string"' if isinstance(value, str) else f'"float" office:value="{value}"'
        filled = f"office:value-type={kind}><text:p>{escape(str(value))}</text:p></table:table-cell>"
        cells += f'<table:table-cell table:number-columns-repeated="{across}" {filled if value else "/>"}'
    return f'<table:table-row table:number-rows-repeated="{down}">{cells}</table:table-row>'


def ods(sheets, more_rows=""):
    tables = "".join(
        f'<table:table table:name="{name}">{"".join(map(ods_row, rows))}{more_rows}</table:table>'
        for name, rows in sheets.items()
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f"<office:document-content>{tables}</office:document-content>",
        }
    )


def _record(kind, body=b""):
    return struct.pack("<HH", kind, len(body)) + body


def xls_cell(down, across, value):
    place = struct.pack("<HHH", down, across, 0)
    if isinstance(value, str):
        return _record(0x204, place + struct.pack("<HB", len(value), 1) + value.encode("utf-16-le"))
    return _record(0x203, place + struct.pack("<d", value))


def xls(sheets, more_rows=b""):
    """One sheet of BIFF8 records, as the only stream of a compound file ([MS-XLS], [MS-CFB])."""
    ((name, rows),) = sheets.items()

    def part(kind, records):
        return _record(0x809, struct.pack("<HH12x", 0x600, kind)) + records + _record(0x0A)

    def contents(offset):
        return part(0x05, _record(0x85, struct.pack("<IHBB", offset, 0, len(name), 0) + name.encode()))

    cells = (xls_cell(down, at, value) for down, row in enumerate(rows) for at, value in enumerate(row))
    stream = (contents(len(contents(0))) + part(0x10, b"".join(cells) + more_rows)).ljust(4096, b"\0")
    free, end = -1, -2

    def entry(title, kind, child, start, size):
        title = f"{title}\0".encode("utf-16-le")
        return struct.pack("<64sHBB3i36xiQ", title, len(title), kind, 1, free, free, child, start, size)

    header = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H10x8i109i", 0x3E, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, end, 0, end, 0, 0, *[free] * 108
    )
    sectors = struct.pack("<128i", -3, end, *range(3, 10), end, *[free] * 118)
    entries = entry("Root Entry", 5, 1, end, 0) + entry("Workbook", 2, free, 2, len(stream))
    return header + sectors + entries.ljust(512, b"\0") + stream
