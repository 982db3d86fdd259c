"""Firefox and WebKit, each behind its own WebDriver server."""

import shutil
from contextlib import contextmanager

import httpx
from selenium import webdriver

from tests.support.processes import Process


class Driver(Process):
    def __init__(self, *command):
        super().__init__()
        self.command = [*command, f"--port={self.port}"]
        self.url = f"http://127.0.0.1:{self.port}"
        # Profiles, caches and the virtual display's files all go when the driver does.
        self.environment = {"HOME": str(self.directory), "TMPDIR": str(self.directory)}

    def answers(self):
        try:
            return httpx.get(f"{self.url}/status", trust_env=False).is_success
        except httpx.TransportError:
            return False


class Firefox(webdriver.Remote):
    def set_viewport(self, width, height):
        # Its windows cannot be as narrow as a phone.
        self.browsing_context.set_viewport(
            context=self.current_window_handle, viewport={"width": width, "height": height}
        )


class WebKit(webdriver.Remote):
    def set_viewport(self, width, height):
        bars = self.execute_script("return outerHeight - innerHeight")
        self.set_window_size(width, height + bars)


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.add_argument("-headless")
    options.enable_bidi = True
    with (
        Driver("geckodriver", "--websocket-port=0") as driver,
        Firefox(driver.url, options=options) as browser,
    ):
        yield browser


@contextmanager
def webkit():
    options = webdriver.WebKitGTKOptions()
    # It has no headless mode.
    display = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 2000x1300x24"]
    driver = Driver(*display, "WebKitWebDriver")
    # With its usual toolbar, a window cannot be as narrow as a phone.
    driver.environment["XDG_CONFIG_HOME"] = str(driver.directory)
    for gtk in ("gtk-3.0", "gtk-4.0"):
        (driver.directory / gtk).mkdir()
        (driver.directory / gtk / "gtk.css").write_text("button { min-width: 0; padding: 0 }")
    with driver, WebKit(driver.url, options=options) as browser:
        yield browser
