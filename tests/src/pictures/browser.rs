//! Headless Chromium, driven through its debugging pipe.

use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::MetadataExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;
use tempfile::TempDir;

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
                     --disable-background-networking --disable-component-update \
                     --remote-debugging-pipe";
const LONGEST_WAIT: Duration = Duration::from_secs(120);

pub struct Browser {
    process: Child,
    messages: Receiver<Value>,
    events: Vec<Value>,
    calls: u64,
    /// Chromium's name for the one tab.
    tab: Option<Value>,
    _profile: TempDir,
}

impl Browser {
    /// Starts the program that `CHROMIUM` names, or else `chromium`.
    pub fn start() -> Self {
        let profile = tempfile::tempdir().unwrap();
        let mut command = Command::new("sh");
        // Chromium wants the pipe as its descriptors 3 and 4.
        command.args(["-c", r#"exec "${CHROMIUM:-chromium}" "$@" 3<&0 4>&1 <&- >&2"#, "sh"]);
        command.args(FLAGS.split(' ')).arg(format!("--user-data-dir={}", profile.path().display()));
        let is_root = profile.path().metadata().unwrap().uid() == 0;
        command.args(is_root.then_some("--no-sandbox"));
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().unwrap();

        let (sender, messages) = channel();
        let texts = BufReader::new(process.stdout.take().unwrap()).split(0).map_while(Result::ok);
        let mut values = texts.map_while(|text| serde_json::from_slice(&text).ok());
        std::thread::spawn(move || values.try_for_each(|value| sender.send(value)));
        let mut browser =
            Browser { process, messages, events: vec![], calls: 0, tab: None, _profile: profile };
        let tab = browser.call("Target.createTarget", json!({ "url": "about:blank" }));
        let attach = json!({ "targetId": tab["targetId"], "flatten": true });
        browser.tab = Some(browser.call("Target.attachToTarget", attach)["sessionId"].take());
        for domain in ["Page", "Runtime", "Log", "Network"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser
    }

    pub fn call(&mut self, method: &str, parameters: Value) -> Value {
        self.calls += 1;
        let mut call = json!({ "id": self.calls, "method": method, "params": parameters });
        if let Some(tab) = &self.tab {
            call["sessionId"] = tab.clone();
        }
        let pipe = self.process.stdin.as_mut().unwrap();
        pipe.write_all(format!("{call}\0").as_bytes()).expect("is chromium installed?");
        let mut answer = self.wait_for(|message| message["id"] == call["id"]);
        assert!(answer["error"].is_null(), "{call}: {answer}");
        answer["result"].take()
    }

    pub fn open(&mut self, page: &Path) {
        let escaped = page.to_str().unwrap().bytes().map(|byte| match byte {
            b'/' | b'.' => char::from(byte).into(),
            _ => format!("%{byte:02x}"),
        });
        self.events.retain(|event| event["method"] != "Page.loadEventFired");
        self.call(
            "Page.navigate",
            json!({ "url": format!("file://{}", String::from_iter(escaped)) }),
        );
        let is_loaded = |event: &Value| event["method"] == "Page.loadEventFired";
        if !self.events.iter().any(is_loaded) {
            self.wait_for(is_loaded);
        }
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let size =
            json!({ "width": width, "height": height, "deviceScaleFactor": 1, "mobile": false });
        self.call("Emulation.setDeviceMetricsOverride", size);
    }

    #[track_caller]
    pub fn evaluate(&mut self, expression: &str) -> Value {
        let call = json!({ "expression": expression, "returnByValue": true, "awaitPromise": true });
        let mut answer = self.call("Runtime.evaluate", call);
        assert!(answer["exceptionDetails"].is_null(), "{expression}: {answer}");
        answer["result"]["value"].take()
    }

    /// The text of every element that the selector finds.
    pub fn texts(&mut self, selector: &str) -> Vec<String> {
        let all = format!("[...document.querySelectorAll({selector:?})].map(it => it.textContent)");
        serde_json::from_value(self.evaluate(&all)).unwrap()
    }

    pub fn text(&mut self, selector: &str) -> String {
        self.texts(selector).concat()
    }

    /// Clicks with the mouse, at this share of the element's width.
    pub fn click(&mut self, selector: &str, across: f64) {
        let point = self.evaluate(&format!(
            "(box => [box.x + box.width * {across}, box.y + box.height / 2])\
             (document.querySelector({selector:?}).getBoundingClientRect())"
        ));
        for kind in ["mousePressed", "mouseReleased"] {
            let event = json!({ "type": kind, "x": point[0], "y": point[1], "button": "left", "clickCount": 1 });
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    pub fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({ "type": kind, "key": key }));
        }
    }

    /// Every exception, console message, dialog and request to a network so far.
    pub fn complaints(&mut self) -> Vec<String> {
        self.evaluate("new Promise(requestAnimationFrame)");
        let is_complaint = |event: &&Value| match event["method"].as_str().unwrap_or_default() {
            "Runtime.exceptionThrown" | "Runtime.consoleAPICalled" | "Log.entryAdded" => true,
            "Page.javascriptDialogOpening" => true,
            "Network.requestWillBeSent" => {
                event["params"]["request"]["url"].as_str().unwrap().starts_with("http")
            }
            _ => false,
        };
        self.events.iter().filter(is_complaint).map(Value::to_string).collect()
    }

    fn wait_for(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.messages.recv_timeout(LONGEST_WAIT);
            let message = message.expect("no answer from chromium; is it installed?");
            if is_wanted(&message) {
                return message;
            }
            self.events.push(message);
        }
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // Chromium ends, with its helpers, when the pipe closes. One that hangs is killed.
        drop(self.process.stdin.take());
        while self.messages.recv_timeout(Duration::from_secs(10)).is_ok() {}
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
