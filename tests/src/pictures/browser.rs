//! Headless Chromium and Firefox, driven through WebDriver by fantoccini.

use fantoccini::actions::{InputSource, KeyAction, KeyActions, MouseActions, PointerAction};
use fantoccini::wd::{PrintConfiguration, PrintOrientation, PrintSize};
use fantoccini::{Client, ClientBuilder, Locator};
use hyper_util::client::legacy::connect::HttpConnector;
use serde_json::{Value, json};
use std::fs;
use std::io::{BufRead, BufReader};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use tempfile::TempDir;
use tokio::runtime::{Builder, Runtime};

const CHROMIUM_FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run \
                              --disable-sync --disable-background-networking \
                              --disable-component-update";
/// Runs before a page's own script, and keeps its errors and what it writes on a canvas.
const WITNESS: &str = "<script>complaints = []; painted = [];
    for (const kind of ['error', 'securitypolicyviolation'])
        addEventListener(kind, event => complaints.push(event.message ?? event.blockedURI));
    const canvas = CanvasRenderingContext2D.prototype, fillText = canvas.fillText;
    canvas.fillText = function (text, x, y) {
        painted.push({ text, x, y, size: Number(this.font.match(/([\\d.]+)px/)[1]) });
        fillText.call(this, text, x, y);
    };</script>";

pub const DRIVERS: [&str; 2] = ["chromedriver", "geckodriver"];
pub const LAPTOP: (u32, u32) = (1280, 720);

pub struct Browser {
    runtime: Runtime,
    client: Client,
    driver: Child,
    folder: TempDir,
}

/// Runs a test in the browser of this driver, and fails it for any error on any of its pages.
pub fn in_browser(driver: &str, test: impl FnOnce(&Browser)) {
    let browser = Browser::start(driver);
    test(&browser);
    browser.expect_no_complaints();
}

fn witnessed(page: &str) -> String {
    page.replacen("<head>", &format!("<head>{WITNESS}"), 1)
}

impl Browser {
    fn start(program: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut command = Command::new(program);
        command.arg("--port=0").env("TMPDIR", folder.path());
        command.args((program == "geckodriver").then_some("--websocket-port=0"));
        let driver = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut driver = driver.unwrap_or_else(|error| panic!("cannot start {program}: {error}"));
        let mut lines = BufReader::new(driver.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = lines.find_map(|line| {
            let port = line.trim_end_matches('.').rsplit([' ', ':']).next()?.parse::<u16>().ok();
            port.filter(|&port| port > 0)
        });
        // The driver would block on a pipe that nobody reads.
        std::thread::spawn(move || lines.count());

        let is_root = folder.path().metadata().unwrap().uid() == 0;
        let flags = CHROMIUM_FLAGS.split(' ').chain(is_root.then_some("--no-sandbox"));
        let wishes = json!({
            "goog:chromeOptions": { "args": Vec::from_iter(flags) },
            "moz:firefoxOptions": { "args": ["-headless"] },
            "timeouts": { "script": 120_000 },
        });
        let runtime = Builder::new_current_thread().enable_all().build().unwrap();
        let address = format!("http://127.0.0.1:{}", port.expect("the driver names no port"));
        let mut builder = ClientBuilder::new(HttpConnector::new());
        builder.capabilities(wishes.as_object().unwrap().clone());
        let client = runtime.block_on(builder.connect(&address)).unwrap_or_else(|error| {
            let _ = driver.kill();
            panic!("{program} cannot start its browser: {error}")
        });
        let browser = Browser { runtime, client, driver, folder };
        browser.runtime.block_on(browser.client.set_window_size(1400, 1100)).unwrap();
        browser
    }

    /// Shows a page in the whole window.
    pub fn open(&self, page: &str) {
        self.go_to("page.html", &witnessed(page));
    }

    /// Shows a page in a frame of this size, since a window cannot be as narrow as a phone.
    pub fn open_on(&self, (width, height): (u32, u32), page: &str) {
        fs::write(self.folder.path().join("page.html"), witnessed(page)).unwrap();
        let style = format!("border: 0; width: {width}px; height: {height}px");
        self.go_to("screen.html", &format!("<iframe src='page.html' style='{style}'></iframe>"));
        self.enter_frame();
        self.run("window.focus()");
    }

    fn go_to(&self, name: &str, page: &str) {
        let path = self.folder.path().join(name);
        fs::write(&path, page).unwrap();
        self.visit(&path);
    }

    /// Moves on to the page in the current page's first frame.
    pub fn enter_frame(&self) {
        self.runtime.block_on(self.client.enter_frame(0)).unwrap();
    }

    pub fn visit(&self, path: &Path) {
        self.expect_no_complaints();
        self.runtime.block_on(self.client.goto(&format!("file://{}", path.display()))).unwrap();
    }

    /// Runs statements, and waits for any promise that they return.
    #[track_caller]
    pub fn run(&self, script: &str) -> Value {
        let value = self.runtime.block_on(self.client.execute(script, Vec::new()));
        value.unwrap_or_else(|error| panic!("{script}: {error}"))
    }

    #[track_caller]
    pub fn evaluate(&self, expression: &str) -> Value {
        self.run(&format!("return {expression}"))
    }

    #[track_caller]
    pub fn wait_until(&self, condition: &str) {
        self.evaluate(&format!(
            "new Promise(done => setInterval(() => ({condition}) && done(), 10))"
        ));
    }

    /// The text of every element that the selector finds.
    pub fn texts(&self, selector: &str) -> Vec<String> {
        let all = format!("[...document.querySelectorAll({selector:?})].map(it => it.textContent)");
        serde_json::from_value(self.evaluate(&all)).unwrap()
    }

    pub fn text(&self, selector: &str) -> String {
        self.texts(selector).concat().replace('\u{a0}', " ")
    }

    pub fn click(&self, selector: &str) {
        let click = async { self.client.find(Locator::Css(selector)).await?.click().await };
        self.runtime.block_on(click).unwrap();
    }

    /// Where on the page the player last painted this text.
    pub fn place_of(&self, text: &str) -> (f64, f64) {
        let text = self.evaluate(&format!("painted.findLast(it => it.text === {text:?})"));
        let stage = self.evaluate("stage.getBoundingClientRect().toJSON()");
        let along = |axis| (stage[axis].as_f64().unwrap() + text[axis].as_f64().unwrap()).round();
        (along("x"), along("y"))
    }

    /// Presses the mouse at one point of the page and lets go at another. At one point it clicks.
    pub fn drag(&self, from: (f64, f64), to: (f64, f64)) {
        let move_to = |(x, y)| PointerAction::MoveTo { duration: None, x, y };
        let mouse = MouseActions::new("mouse".into())
            .then(move_to(from))
            .then(PointerAction::Down { button: 0 })
            .then(move_to(to))
            .then(PointerAction::Up { button: 0 });
        self.runtime.block_on(self.client.perform_actions(mouse)).unwrap();
    }

    /// The key goes to whatever has the focus.
    pub fn press(&self, key: impl Into<char>) {
        let value = key.into();
        let keys = KeyActions::new("keyboard".into()).then(KeyAction::Down { value });
        self.runtime
            .block_on(self.client.perform_actions(keys.then(KeyAction::Up { value })))
            .unwrap();
    }

    /// The page as a PDF, on its side.
    pub fn print(&self, paper: PrintSize) -> Vec<u8> {
        let settings = PrintConfiguration::builder().orientation(PrintOrientation::Landscape);
        self.runtime.block_on(self.client.print(settings.size(paper).build().unwrap())).unwrap()
    }

    fn expect_no_complaints(&self) {
        assert_eq!(self.evaluate("window.complaints ?? []"), json!([]));
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.runtime.block_on(self.client.clone().close());
        let _ = self.driver.kill();
        let _ = self.driver.wait();
    }
}
