"""A built site on a server of the test's own, and a browser that can reach nothing else."""

import threading
from contextlib import closing, contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from playwright.sync_api import expect

from tests import needs
from tests.lab import PATIENCE_MS, QUIET, STARTING_MS, Lab

PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
# Unlike Playwright's routes, this also holds for a service worker.
NO_OTHER_HOST = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


class Host:
    """Serves a folder as a subfolder. While it `is_down`, it hangs up on every request."""

    def __init__(self, folder):
        self.folder, self.served, self.is_down = folder, set(), False
        host = self

        class Files(SimpleHTTPRequestHandler):
            def handle(self):
                if not host.is_down:
                    super().handle()

            def log_request(self, *_):
                host.served.add(Path(self.translate_path(self.path)))

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), partial(Files, directory=folder.parent))
        self._server.handle_error = lambda *_: None  # a page that closes leaves requests unread
        self.address = f"http://127.0.0.1:{self._server.server_port}/{folder.name}/"
        threading.Thread(target=self._server.serve_forever, daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()


class Visitor:
    """One person's browser. `elsewhere` has the addresses on other hosts that it asked for."""

    def __init__(self, context, host):
        self.context, self.host, self.elsewhere, self.script_errors = context, host, [], []
        context.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)
        context.on("request", self._note)
        context.on("weberror", lambda error: self.script_errors.append(error.error.stack))

    def open(self, link):
        """A game's page, once its widget shows."""
        page = self.context.new_page()
        page.goto(self.host.address + link)
        return started(page)

    def lab(self, notebook):
        page = self.context.new_page()
        page.goto(self.host.address)
        page.get_by_role("link", name=notebook).click()
        return self.lab_on(page, notebook)

    def lab_on(self, page, notebook):
        page.wait_for_function("window.jupyterapp?.restored.then(() => true)", timeout=STARTING_MS)
        expect(page.locator(".jp-Notebook .jp-Cell:visible").first).to_be_visible(timeout=STARTING_MS)
        lab = Lab(page, self.host.folder)
        lab.show(notebook)
        return lab

    def _note(self, request):
        if request.url.startswith("http") and "//127.0.0.1:" not in request.url:
            self.elsewhere.append(request.url)


def started(page):
    ended = page.get_by_role("button", name="Share", exact=True).or_(page.get_by_text("could not be run"))
    expect(ended).to_be_visible(timeout=STARTING_MS)
    assert not page.locator(".site-loading").count(), page.locator("main").text_content()
    return page


@contextmanager
def visitor(browser, host, **device):
    with browser.new_context(**device) as context:
        yield Visitor(context, host)


@contextmanager
def closed_browser(browser):
    """Another browser of the same Playwright, which can reach no host but the test's own."""
    arguments = [*QUIET, NO_OTHER_HOST]
    with closing(browser.browser_type.launch(executable_path=needs.chromium(), args=arguments)) as closed:
        yield closed
