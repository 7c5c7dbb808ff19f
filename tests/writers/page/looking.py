"""What a reader sees on an open page."""


def word(page, text):
    return page.locator("main").get_by_role("button", name=text, exact=True)


def marked(page, selector=".predicate"):
    return page.locator(f"main {selector}").all_text_contents()


def chosen(page):
    return marked(page, "[aria-current]")


def lit(page):
    """The highlighted text of each role, told apart by the style of its underline."""
    pieces = page.locator("main mark").evaluate_all(
        "ms => ms.map(m => [m.dataset.role, getComputedStyle(m).borderBottomStyle, m.textContent])"
    )
    texts = {}
    for role, line, text in pieces:
        key = f"{role} {({'dashed': 'implicit', 'solid': 'explicit'})[line]}"
        texts[key] = texts.get(key, "") + text
    return texts


def entries(page):
    return [" ".join(text.split()) for text in page.locator("#details li").all_inner_texts()]


def counts(page):
    return page.inner_text("#counts").splitlines()


def is_in_view(page, selector):
    view, box = boxes(page, "main")[0], boxes(page, selector)[0]
    return view["top"] <= box["top"] and box["bottom"] <= view["bottom"]


def boxes(page, selector):
    return page.locator(selector).evaluate_all("all => all.map(e => e.getBoundingClientRect())")
