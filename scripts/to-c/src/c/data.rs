//! Writes the statements that give memory its first contents.

use crate::ir::Segment;
use std::collections::HashMap;

/// At four characters a byte at worst, a string this long fits a line, and C89's limit of 509.
const LONGEST_STRING: usize = 110;
/// The same for packed data, at eight characters for three bytes at worst.
const LONGEST_PACKED: usize = 180;
/// About what the runtime's `X` adds to a file.
const UNPACKER_SIZE: usize = 110;
/// From this length on, skipping zeros is shorter than writing them.
const ZERO_RUN: usize = 8;
/// From this length on, a loop that repeats earlier bytes is shorter than a string.
const REPEAT: usize = 32;

/// One statement for each stretch of the segments, which are in order of address.
pub fn statements<'a>(segments: impl Iterator<Item = &'a Segment>) -> Vec<String> {
    let mut image = Vec::new();
    for segment in segments.filter(|segment| segment.bytes.iter().any(|&byte| byte != 0)) {
        image.resize(segment.address as usize, 0);
        image.extend(&segment.bytes);
    }
    let mut statements = Vec::new();
    let mut last_seen = HashMap::new();
    let (mut written, mut address) = (0, 0);
    while address < image.len() {
        let rest = &image[address..];
        let zeros = rest.iter().take_while(|&&byte| byte == 0).count();
        let (length, repeat) =
            if zeros >= ZERO_RUN || (zeros > 0 && (address == written || zeros == rest.len())) {
                (zeros, None)
            } else if let Some(start) = rest.get(..REPEAT)
                && let Some(earlier) = last_seen.insert(start, address)
            {
                // The two stretches may overlap, which is how one element fills a whole table.
                let length = rest.iter().zip(&image[earlier..]).take_while(|(a, b)| a == b).count();
                // A loop over zeros would only touch pages that the program may never use.
                let length = rest[..length].iter().rposition(|&byte| byte != 0).unwrap_or(0) + 1;
                (length, Some(format!("V({address},{},{length});", address - earlier)))
            } else {
                address += 1;
                continue;
            };
        // Mostly zeros: the few other bytes are shorter as they are.
        if repeat.is_some() && length < ZERO_RUN {
            address += 1;
            continue;
        }
        statements.extend(strings(written, &image[written..address]));
        statements.extend(repeat);
        address += length;
        written = address;
    }
    statements.extend(strings(written, &image[written..]));
    statements
}

/// Text stays legible. A large table, such as those for floats, is packed to under half the length.
fn strings(address: usize, bytes: &[u8]) -> Vec<String> {
    let chunks = |size| (address..).step_by(size).zip(bytes.chunks(size));
    let plain: Vec<_> =
        chunks(LONGEST_STRING).map(|(at, chunk)| format!("D({at},{})", literal(chunk))).collect();
    let packed: Vec<_> = chunks(LONGEST_PACKED)
        .map(|(at, chunk)| format!("X({at},{});", literal(&pack(chunk))))
        .collect();
    if packed.concat().len() + UNPACKER_SIZE < plain.concat().len() { packed } else { plain }
}

/// The inverse of the runtime's `X`.
fn pack(bytes: &[u8]) -> Vec<u8> {
    let characters = |group: &[u8]| {
        let bits = group.iter().rev().fold(0, |bits, &byte| bits << 8 | u32::from(byte));
        (0..=group.len()).map(move |index| b'0' + (bits >> (6 * index) & 63) as u8)
    };
    bytes.chunks(3).flat_map(characters).collect()
}

/// A C string in plain ASCII, with no trigraphs.
fn literal(bytes: &[u8]) -> String {
    let mut text = String::from('"');
    for (index, &byte) in bytes.iter().enumerate() {
        let next = bytes.get(index + 1);
        match byte {
            b'\n' => text += "\\n",
            b'"' | b'\\' => text.extend(['\\', byte.into()]),
            b'?' if text.ends_with('?') => text += "\\?",
            b' '..=b'~' => text.push(byte.into()),
            _ if matches!(next, Some(b'0'..=b'7')) => text += &format!("\\{byte:03o}"),
            _ => text += &format!("\\{byte:o}"),
        }
    }
    text + "\""
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strings_have_no_trigraphs_and_no_ambiguous_escapes() {
        assert_eq!(literal(b"???/\x017\x018\"\\\xff"), r#""?\?\?/\0017\18\"\\\377""#);
    }

    #[test]
    fn a_table_is_packed_and_text_is_not() {
        assert_eq!(pack(&[0x42, 0, 0x0c, 0xff]), b"2103o3");
        assert!(strings(16, &Vec::from_iter(128..=255))[0].starts_with("X(16,"));
        assert!(strings(16, &[b'a'; 1000])[0].starts_with("D(16,"));
    }

    #[test]
    fn zeros_are_skipped_and_runs_are_filled() {
        let bytes = [&b"a\0b"[..], &[0; 100], &[7; 1000], b"c\0"].concat();
        let segment = Segment { address: 16, bytes, points_to: Vec::new() };
        assert_eq!(
            statements([&segment].into_iter()),
            [r#"D(16,"a\0b")"#, r#"D(119,"\7")"#, "V(120,1,999);", r#"D(1119,"c")"#]
        );
    }

    #[test]
    fn a_filled_table_takes_a_few_statements_whatever_its_element() {
        let infinity = i32::MAX.to_le_bytes().to_vec();
        let sparse_record = [&[0; 40][..], &[1], &[0; 23]].concat();
        let row_with_a_border = [&[9; 4][..], &infinity.repeat(300), &[5; 4]].concat();
        for element in [infinity, sparse_record, row_with_a_border] {
            let segment = Segment { address: 16, bytes: element.repeat(500), points_to: vec![] };
            let text = statements([&segment].into_iter()).concat();
            assert!(text.len() < 150, "{text}");
        }
    }
}
