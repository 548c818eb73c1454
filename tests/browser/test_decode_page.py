"""The decoder page, with real Pyodide."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from chambers.formula.decode import decode
from tests.support import ROOT

PASTE = """(html) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/html", html);
  const box = document.querySelector("#decode-tex");
  box.value = "";
  box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
  return box.value;
}"""
VOICE = """
window.spoken = [];
speechSynthesis.getVoices = () => [{ lang: "en-GB", localService: true }];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.speak = ({ text }) => spoken.push(text);
"""
COPIED = [
    r"\sigma^2 = \frac{1}{m} \sum_{i=1}^{m} (x_i - \hat{\mu})^2",
    r"\mathcal{L} = -\mathbb{E}_{\mathbf{x} \sim p}[\log q(y \mid \mathbf{x})] + \|w\|_2",
    r"\mathrm{softmax}\left(\frac{Q K^\top}{\sqrt{d_k}}\right) + |z| + \binom{n}{k}",
    r"f'(x) = \begin{cases} 1 & \text{if } x > 0 \\ 0 & \text{otherwise} \end{cases}",
    r"\max_{x \in \{0, 1\}} \begin{bmatrix} 1 & x \\ 3 & 4 \end{bmatrix}",
]
PAPER = r"""\newcommand{\state}{\mathbf{s}}
\begin{document}
\begin{equation} R = \sum_{t=1}^{T} \state_t \label{eq:r} \end{equation}
\[ y = \mystery(x) \]
\end{document}"""


@pytest.fixture(scope="module")
def site(build_site):
    page = (ROOT / "docs/decode.md").read_text(encoding="utf-8")
    source = "# Formulas\n\n" + "\n\n".join(f"Here ${tex}$ is." for tex in COPIED)
    return build_site({"docs/index.md": source, "docs/symbols.md": "# Symbols", "docs/decode.md": page})


def section(page, title):
    return page.get_by_role("region", name=title)


def without_python(page):
    page.context.route("**/python-sizes*", lambda route: route.abort())
    page.locator("ch-decode-page:defined").wait_for()
    return page


def test_the_page_opens_decoded_without_python(visit, site):
    page = without_python(visit(site, "decode/", width=320, touch=True))
    page.add_init_script(VOICE)
    page.reload()
    expect(section(page, "In words")).to_contain_text("the sum, for i from 1 to m")
    page.locator(".ch-decode__stage .katex-html").get_by_text("∑").tap()
    expect(page.locator(".ch-decode__tapped")).to_contain_text("Chamber 5")
    expect(section(page, "In Python").locator("mark")).to_contain_text("sum(")
    page.get_by_role("button", name="Step through").tap()
    expect(section(page, "With small numbers")).to_contain_text("Term 1 of 3")
    page.get_by_role("button", name="Read aloud").tap()
    assert page.evaluate("spoken") == [page.locator(".ch-decode__words").text_content()]
    assert page.evaluate("document.documentElement.scrollWidth") <= 320


def test_a_paste_is_typeset_even_if_python_never_comes(visit, site):
    page = without_python(visit(site, "decode/"))
    tex = r"\begin{align} a &= \mathds{1} + \mine \label{x} \\ &= 2 \end{align} % note"
    page.get_by_label("Your equation").fill(tex)
    expect(page.locator(".ch-decode__status")).to_contain_text("could not be downloaded")
    expect(page.locator(".ch-decode__stage .katex-html")).to_contain_text(r"\mine")
    expect(page.get_by_label("Your equation")).to_have_value(tex)

    page.get_by_label("Your equation").fill("x+" * 6000)
    expect(page.locator(".ch-decode__status")).to_contain_text("the limit is 10,000")


def test_tex_is_taken_out_of_copied_pages(visit, site):
    page = without_python(visit(site, "decode/"))
    note = '<annotation encoding="application/x-tex">{}</annotation>'
    wikipedia = r"{\displaystyle e^{x}}"
    copies = {
        f'<span class="katex"><math><mi>a</mi>{note.format("a &lt; b")}</math></span>': "a < b",
        f'<span class="mwe-math-element"><math alttext="{wikipedia}">{note.format(wikipedia)}</math>'
        f'<img class="mwe-math-fallback-image-inline" alt="{wikipedia}"></span>': "e^{x}",
        r'<table><tr class="ltx_eqn_row"><td><math alttext="\displaystyle y"></math></td>'
        r'<td><math alttext="\displaystyle=x^{2}"></math></td><td>(3)</td></tr></table>': "y =x^{2}",
        '<p>No maths. <img src="missing.png" onerror="window.ran = true"></p>': "",
    }
    assert {html: page.evaluate(PASTE, html) for html in copies} == copies
    assert page.evaluate("window.ran") is None


def test_a_real_copy_of_typeset_maths_reads_as_its_source_does(visit, site):
    page = without_python(visit(site, "decode/"))
    source = page.context.new_page()
    source.goto(page.url.removesuffix("decode/"))
    for paragraph, tex in zip(source.locator("article > p:has(.katex)").all(), COPIED, strict=True):
        paragraph.select_text()
        source.keyboard.press("ControlOrMeta+c")
        page.get_by_text("Clear", exact=True).click()
        page.keyboard.press("ControlOrMeta+v")
        pasted = page.get_by_label("Your equation").input_value()
        assert decode(pasted)["words"] == decode(tex)["words"], pasted


def test_a_reader_decodes_their_own_equations(visit, site):
    page = visit(
        site, "decode/#tex=" + quote("y = |A|") + "+1", permissions=["clipboard-read", "clipboard-write"]
    )
    box, words, code = (
        page.get_by_label("Your equation"),
        section(page, "In words"),
        section(page, "In Python"),
    )
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(page.locator(".ch-decode__stage .katex")).to_be_visible()
    expect(words).to_contain_text("the size of A plus 1", timeout=120_000)

    section(page, "Symbol by symbol").get_by_role("button", name=re.compile("^determinant", re.I)).press(
        "Enter"
    )
    expect(words).to_contain_text("determinant")
    expect(code).to_contain_text("det(")
    page.get_by_label("Value of A").fill("[[1, 2], [3, 4]]")
    expect(page.locator(".ch-working annotation").last).to_have_text(re.compile("= -1$"))
    page.get_by_role("button", name="Copy link").click()
    link = page.evaluate("navigator.clipboard.readText()")

    box.fill("θ ← θ − η∇L(θ)")
    expect(words).to_contain_text("theta becomes")
    box.fill(r"y = \mystery + \text{<img src=x onerror=alert(1)>} + \href{https://example.org}{z}")
    expect(page.locator(".ch-decode__notes")).to_contain_text(r"Could not read \mystery")
    expect(page.locator(".ch-decode__stage [data-unknown]")).to_be_visible()
    assert page.locator("ch-decode-page :is(img, a[href*=example])").count() == 0
    box.fill(r"\min_w \sum_x p(x) (w - 1)^2")
    expect(section(page, "With small numbers")).to_contain_text("only parts of the equation")
    expect(page.get_by_label("Value of p(x)")).to_have_accessible_description(re.compile("One for each x"))
    expect(page.locator(".ch-decode__working")).to_contain_text("The last part")
    box.fill("please explain this paper to me")
    expect(page.locator(".ch-decode__status")).to_contain_text("prose")

    page.goto(link)
    expect(words).to_contain_text("determinant")
    expect(page.get_by_label("Value of A")).to_have_value("[[1, 2], [3, 4]]")

    page.locator("[type=file]").set_input_files(
        {"name": "a.tex", "mimeType": "text/plain", "buffer": PAPER.encode()}
    )
    expect(page.locator(".ch-decode__paper")).to_contain_text("a.tex: 2 equations")
    expect(page.locator(".ch-decode__paper summary")).to_contain_text("5")
    page.get_by_role("button", name="Decode equation 1").click()
    expect(words).to_contain_text("bold s")
    assert "state" not in page.url


def test_without_scripts_the_examples_still_read(visit, site):
    page = visit(site, "decode/", scripts=False)
    expect(page.get_by_text("the sum, for i from 1 to m")).to_be_visible()
    expect(page.get_by_label("Your equation")).to_be_hidden()
