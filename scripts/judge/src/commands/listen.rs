//! `judge listen`: a `judge new` for each problem that Competitive Companion sends.

use super::flags::StartFlags;
use super::style::GOOD;
use crate::common::messages::warn;
use crate::common::text;
use crate::import::Place;
use crate::import::companion::{self, Message};
use anstream::println;
use anyhow::{Context, Result};
use std::net::{Ipv4Addr, TcpListener};
use std::sync::Mutex;
use std::thread;

/// The extension sends each problem to all of these.
const PORTS: [u16; 7] = [1327, 4244, 6174, 10042, 10043, 10045, 27121];

#[derive(clap::Args)]
pub struct Arguments {
    /// The port on 127.0.0.1 [default: the first free one of the extension's list]
    #[arg(long)]
    port: Option<u16>,
    #[command(flatten)]
    start: StartFlags,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    let StartFlags { template, language } = &arguments.start;
    let place = Place::new(None, template.as_deref(), language.as_deref())?;
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match arguments.port {
        Some(port) => bind(port).with_context(|| format!("cannot listen on port {port}"))?,
        None => PORTS.into_iter().find_map(|port| bind(port).ok()).with_context(|| {
            format!(
                "the ports {PORTS:?} are all taken; add one in the extension, and give it as PORT="
            )
        })?,
    };
    println!(
        "listening on {}; press the extension's plus on a problem or a contest. Ctrl-C ends this.",
        listener.local_addr()?
    );

    // A slow sender holds up no other, but problems are written one at a time.
    let lock = Mutex::new(());
    let keep = |message| {
        let _guard = lock.lock();
        start(&place, message).unwrap_or_else(|error| warn(format!("{error:#}")));
    };
    thread::scope(|scope| {
        for stream in listener.incoming().flatten() {
            scope.spawn(move || companion::receive(stream, keep).unwrap_or_else(warn));
        }
    });
    Ok(())
}

fn start(place: &Place, message: Message) -> Result<()> {
    let (mut draft, warnings) = message.into_draft();
    place.avoid_taken_slugs(&mut draft);
    let problem = place.create(&draft)?;
    println!(
        "{GOOD}{}{GOOD:#}  {}: {} ms, {} MB, samples: {}",
        text::path(&problem.source),
        text::excerpt(draft.title.as_bytes(), 1),
        draft.time_limit_ms(),
        draft.memory_limit_mb(),
        draft.samples.len(),
    );
    warnings.iter().for_each(warn);
    Ok(())
}
