"""What a reader does and sees on an open page, in any browser."""

import json

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from scripts.browser import next_frame, resize

DESKTOP, SMALL, PHONE, LANDSCAPE = (1280, 720), (640, 400), (390, 664), (664, 340)

_PATIENCE = 20  # seconds, which only a failing test waits out


class Tab:
    """Elements are named by CSS selectors."""

    def __init__(self, browser, path):
        self.browser, self.path = browser, path

    # Doing

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def find(self, selector, nth=0):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)[nth]

    def word(self, text, sentence=None, document=0):
        """The first such word of a document, or of one of its sentences."""
        where = "p" if sentence is None else f"p[data-sentence='{sentence}']"
        return self.run(
            "return [...document.querySelectorAll(arguments[0])]"
            ".find((word) => word.textContent === arguments[1] && !word.children.length)",
            f"article:nth-of-type({document + 1}) {where} span",
            text,
        )

    def choose(self, *word, **place):
        self.word(*word, **place).click()

    def click(self, selector, nth=0):
        self.find(selector, nth).click()

    def double_click(self, selector):
        ActionChains(self.browser, duration=0).double_click(self.find(selector)).perform()

    def load(self, content):
        """Load a file, and say what the page made of it."""
        path = self.path.with_name("saved.jsonl")
        path.write_text(content, encoding="utf-8")
        self.run("document.getElementById('loaded-notice')?.remove()")
        self.find("#file").send_keys(str(path))
        return self.wait_until(lambda: self.texts("#loaded-notice"))[0]

    def drag(self, first, last):
        """From just inside the start of one word to just inside the end of another."""
        actions = ActionChains(self.browser, duration=0)
        actions.move_to_element_with_offset(first, 2 - first.size["width"] // 2, 0).click_and_hold()
        actions.move_to_element(last)
        actions.move_to_element_with_offset(
            last, last.size["width"] // 2 - 2, 0
        ).release().perform()

    def press(self, keys):
        """Keys as in "a LEFT SHIFT+RIGHT ENTER"."""
        actions = ActionChains(self.browser)
        for chord in keys.split():
            *held, key = (getattr(Keys, name, name) for name in chord.split("+"))
            for modifier in held:
                actions.key_down(modifier)
            actions.send_keys(key)
            for modifier in held:
                actions.key_up(modifier)
        actions.perform()

    def focus(self, selector):
        self.run("document.querySelector(arguments[0]).focus()", selector)

    def select(self, menu, text):
        """Choose the option of this value, or of this text if it has none."""
        find = Select(self.find(menu))
        (find.select_by_visible_text if menu == "#documents" else find.select_by_value)(text)

    def slide(self, value):
        self.run(
            "const slider = document.getElementById('threshold'); slider.focus();"
            "slider.value = arguments[0]; slider.dispatchEvent(new Event('input'))",
            value,
        )

    def scroll_to(self, sentence, document=0):
        selector = f"article:nth-of-type({document + 1}) [data-sentence='{sentence}']"
        self.run("document.querySelector(arguments[0]).scrollIntoView()", selector)
        self.settle()

    def resize(self, size):
        resize(self.browser, *size)

    def settle(self):
        """Let sentences that have come into view be laid out, and scroll events be sent."""
        next_frame(self.browser)
        next_frame(self.browser)

    def reload(self):
        self.check()
        self.browser.refresh()
        self.settle()

    def wait_until(self, condition):
        return WebDriverWait(self.browser, _PATIENCE, 0.1).until(lambda _: condition())

    def saved(self):
        """The records of the file that the page has been asked to save."""
        path = self.path.with_suffix(".reviewed.jsonl")
        content = self.wait_until(lambda: path.exists() and path.read_text(encoding="utf-8"))
        path.unlink()
        return [json.loads(line) for line in content.splitlines()]

    def save(self):
        self.click("#save")
        return self.saved()

    # Seeing

    def check(self):
        """No script has failed, and nothing was refused by the security policy or fetched."""
        assert self.run("return [...faults, ...performance.getEntriesByType('resource')]") == []

    def each(self, selector, expression):
        """The value of an expression in `e` for each element."""
        script = f"return [...document.querySelectorAll(arguments[0])].map((e) => {expression})"
        return self.run(script, selector)

    def texts(self, selector):
        return [" ".join(text.split()) for text in self.each(selector, "e.innerText")]

    def text(self, selector):
        return self.texts(selector)[0]

    def value(self, selector):
        return self.each(selector, "e.value")[0]

    def marked(self, selector=".predicate"):
        return self.each(f"main {selector}", "e.textContent")

    def chosen(self):
        """The chosen predicate as (word, sentence), or None."""
        found = self.each(
            "main [aria-current]", "[e.textContent, +e.closest('p').dataset.sentence]"
        )
        return tuple(found[0]) if found else None

    def lit(self):
        """The highlighted text of each role, told apart by the style of its underline."""
        expression = "[e.dataset.role, getComputedStyle(e).borderBottomStyle, e.textContent]"
        texts = {}
        for role, line, text in self.each("main mark", expression):
            key = f"{role} {({'dashed': 'implicit', 'solid': 'explicit'})[line]}"
            texts[key] = texts.get(key, "") + text
        return texts

    def entries(self):
        return self.texts("#details li")

    def counts(self):
        return self.each("#counts", "e.innerText")[0].splitlines()

    def boxes(self, selector):
        return self.each(selector, "e.getBoundingClientRect().toJSON()")

    def is_in_view(self, selector, within="main"):
        view, box = self.boxes(within)[0], self.boxes(selector)[0]
        return view["top"] - 1 <= box["top"] and box["bottom"] <= view["bottom"] + 1

    def position(self):
        """The first sentence in view, counted over the whole page, and how far down it starts."""
        self.settle()
        return self.run(
            """const { top } = document.querySelector("main").getBoundingClientRect();
            const paragraphs = [...document.querySelectorAll("main p")];
            const boxes = paragraphs.map((paragraph) => paragraph.getBoundingClientRect());
            const first = boxes.findIndex(({ bottom }) => bottom > top);
            return [first, Math.round(boxes[first].top - top)];"""
        )
