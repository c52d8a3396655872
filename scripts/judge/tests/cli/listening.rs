//! `judge listen`, on a loopback port that the system picks.

use crate::folder::Folder;
use serde_json::json;
use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStdout, Stdio};

struct Listener {
    tool: Child,
    lines: Lines<BufReader<ChildStdout>>,
    address: String,
}

impl Listener {
    fn start(folder: &Folder) -> Self {
        Self::with(folder, &[])
    }

    fn with(folder: &Folder, flags: &[&str]) -> Self {
        let mut command = folder.command(&[&["listen", "--port=0"], flags].concat());
        let mut tool = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut lines = BufReader::new(tool.stdout.take().unwrap()).lines();
        let address = lines.next().unwrap().unwrap().split([' ', ';']).nth(2).unwrap().to_string();
        let listener = Listener { tool, lines, address };
        assert!(listener.address.starts_with("127.0.0.1:"));
        listener
    }

    /// The status of the answer.
    fn send(&self, request: &str) -> String {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        let mut answer = String::new();
        stream.read_to_string(&mut answer).unwrap();
        answer.split(' ').nth(1).unwrap().to_string()
    }

    fn post(&self, origin: &str, body: &str) -> String {
        self.send(&format!(
            "POST / HTTP/1.1\r\nOrigin: {origin}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ))
    }

    fn next_started(&mut self) -> String {
        self.lines.next().unwrap().unwrap()
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.tool.kill();
        let _ = self.tool.wait();
    }
}

const EXTENSION: &str = "chrome-extension://abc";

fn problem(name: &str, url: &str) -> String {
    let tests =
        [json!({ "input": "1\n", "output": "2\n" }), json!({ "input": name, "output": "" })];
    json!({ "name": name, "group": "x", "url": url, "timeLimit": 2000, "memoryLimit": 65, "tests": tests }).to_string()
}

#[test]
fn it_refuses_bad_requests_and_goes_on_to_take_a_contest() {
    let folder = Folder::checkout("");
    let mut listener = Listener::start(&folder);
    let _silent_visitor = TcpStream::connect(&listener.address).unwrap();
    let from_a_page = problem("x", "http://poj.org/problem?id=1");
    assert_eq!(listener.post("https://example.com", &from_a_page), "403");
    assert_eq!(listener.post("null", &from_a_page), "403");
    assert_eq!(listener.post(EXTENSION, "{\"name\": "), "400");
    assert_eq!(listener.post(EXTENSION, "{}"), "400");
    assert_eq!(listener.send("POST / HTTP/1.1\r\nContent-Length: 16777217\r\n\r\n"), "413");
    assert_eq!(listener.send("GET / HTTP/1.1\r\n\r\n"), "405");
    assert_eq!(listener.send("nonsense\r\n\r\n"), "400");

    for letter in ["A", "B"] {
        let url = format!("https://codeforces.com/contest/7/problem/{letter}");
        assert_eq!(listener.post(EXTENSION, &problem(letter, &url)), "200");
        assert!(listener.next_started().contains("samples: 2"));
    }
    assert_eq!(folder.list("problems"), ["codeforces-7-a", "codeforces-7-b", "sum"]);
    assert_eq!(folder.read("judge-data/codeforces-7-b/sample-2.in"), "B");
    assert!(
        folder
            .read("problems/codeforces-7-b/Cargo.toml")
            .contains(r#"{ judge = "codeforces", id = "7-B" }"#)
    );
}

#[test]
fn a_problem_sent_again_is_left_alone_and_odd_texts_stay_text() {
    let folder = Folder::checkout("");
    let mut listener = Listener::start(&folder);
    let first = problem("Nightmare", "https://acm.hdu.edu.cn/showproblem.php?pid=1072");
    listener.post(EXTENSION, &first);
    listener.next_started();
    folder.write("problems/hdu-1072/src/main.rs", "my work");
    listener.post(EXTENSION, &first);

    let title = "../../\"\n[dependencies]\n\x1b[2J";
    listener.post(EXTENSION, &problem(title, "https://example.com/../../x\"\ny"));
    assert!(!listener.next_started().contains('\x1b'));
    assert_eq!(folder.read("problems/hdu-1072/src/main.rs"), "my work");
    let manifest: toml::Table = folder.read("problems/example-com-x-y/Cargo.toml").parse().unwrap();
    assert_eq!(manifest["package"]["metadata"]["judge"]["title"].as_str(), Some(title));
}

fn posting(message: &serde_json::Value) -> String {
    format!("POST / HTTP/1.1\r\nContent-Length: {}\r\n\r\n{message}", message.to_string().len())
}

#[test]
fn each_message_becomes_one_problem_of_its_own_before_it_is_answered() {
    let cases: Vec<serde_json::Value> =
        serde_json::from_str(include_str!("../companion.json")).unwrap();
    let folder = Folder::checkout("");
    let listener = Listener::start(&folder);
    for case in &cases {
        let before = folder.list("problems");
        listener.send(&posting(&case["message"]));
        let new: Vec<_> =
            folder.list("problems").into_iter().filter(|it| !before.contains(it)).collect();
        assert_eq!(new.len(), 1, "{case}");

        let manifest: toml::Table =
            folder.read(&format!("problems/{}/Cargo.toml", new[0])).parse().unwrap();
        let mut stored = serde_json::to_value(&manifest["package"]["metadata"]["judge"]).unwrap();
        stored["judge"] = stored["hosts"][0]["judge"].clone();
        for (key, value) in case["expect"].as_object().unwrap() {
            assert_eq!(&stored[key], value, "{case}");
        }
    }
    cases.iter().for_each(|case| drop(listener.send(&posting(&case["message"]))));
    assert_eq!(folder.list("problems").len(), 1 + cases.len());
}

#[test]
fn an_interactive_problem_and_named_files_are_marked() {
    let folder = Folder::checkout("");
    let listener = Listener::start(&folder);
    let (url, input) =
        ("http://usaco.org/index.php?cpid=1", json!({ "type": "file", "fileName": "cow.in" }));
    listener.send(&posting(&json!({ "name": "A", "url": url, "tests": [], "input": input })));
    assert!(folder.read("problems/usaco-1/Cargo.toml").contains(r#"files = "cow""#));
    let url = "https://codeforces.com/gym/101021/problem/1";
    listener.send(&posting(&json!({ "name": "B", "url": url, "tests": [], "interactive": true })));
    assert!(folder.read("problems/codeforces-101021-1/Cargo.toml").contains("interactor = "));
}

#[test]
fn outside_a_checkout_a_message_becomes_a_loose_file_that_keeps_its_judge_and_limits() {
    let folder = Folder::new();
    folder.write("poj-1.cpp", "my other work");
    let listener = Listener::start(&folder);
    let message = problem("A \"title\"\n[x]", "http://poj.org/problem?id=1");
    listener.post(EXTENSION, &message);
    folder.write("poj-1-2.rs", "my work");
    listener.post(EXTENSION, &message);
    let pairs = ["1.in", "1.out", "2.in", "2.out"].map(|end| format!("poj-1-2-sample-{end}"));
    assert_eq!(folder.list("")[..4], pairs);
    assert_eq!(folder.list("")[4..], ["poj-1-2.judge.toml", "poj-1-2.rs", "poj-1.cpp"]);
    assert_eq!(folder.read("poj-1-2.rs"), "my work");

    folder.script("mine", "grep -qx 1 && echo 2; true");
    let outcome = folder.judge(0, &["test", "poj-1-2.rs", "--vs=mine"]);
    outcome.says("2 passed").says("within 2000 ms and 64 MB").says("as on poj");
    assert_eq!(outcome.stderr, "");
}

#[test]
fn in_a_package_a_message_becomes_a_binary_from_the_users_template() {
    let folder = Folder::new();
    folder.write("Cargo.toml", crate::packages::PACKAGE);
    folder.write("src/main.rs", "fn main() {} // Mine.");
    let mut listener = Listener::with(&folder, &["--template=src/main.rs"]);
    for _ in 0..2 {
        listener.post(EXTENSION, &problem("A", "http://poj.org/problem?id=1"));
    }
    assert!(listener.next_started().starts_with("src/bin/poj-1.rs"));
    assert_eq!(folder.read("src/bin/poj-1.rs"), folder.read("src/main.rs"));
    assert_eq!(folder.list("src/bin").len(), 6);
    folder.script("mine", "grep -qx 1 && echo 2; true");
    folder.judge(0, &["test", "poj-1", "--vs=mine"]).says("2 passed").says("as on poj");
}
