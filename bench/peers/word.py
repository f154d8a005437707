"""Read a Word document with python-docx: the text and style of each paragraph, in tables too.

Compare with: speclens read FILE
"""

import sys

import docx
from docx.text.paragraph import Paragraph


def main(path: str) -> None:
    document = docx.Document(path)
    paragraphs = [Paragraph(p, document) for p in document.element.body.xpath(".//w:p")]
    words = sum(len(p.text.split()) for p in paragraphs)
    styles = {p._p.style for p in paragraphs}
    print(f"{len(paragraphs)} paragraphs, {words} words, {len(styles)} styles")


if __name__ == "__main__":
    main(sys.argv[1])
