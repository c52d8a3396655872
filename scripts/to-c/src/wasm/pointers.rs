//! Tells pointers from other numbers, by the relocations that the linker was asked to keep.
//!
//! Guessing from the value would not do: LLVM folds `table[c - '0']` into an address outside `table`.

use crate::ir::Target;
use anyhow::Result;
use std::{collections::BTreeMap, ops::Range};
use wasmparser::{
    BinaryReader, KnownCustom, Linking, Payload, RelocationType, SymbolFlags, SymbolInfo,
};

/// What each pointer in the code and the data points at, by its position in the wasm file.
#[derive(Default)]
pub struct Pointers(BTreeMap<u64, Target>);

impl Pointers {
    /// Finds the pointers in the file `wasm`, which parses as `sections`.
    pub fn read(wasm: &[u8], sections: &[Payload]) -> Result<Self> {
        let segment_of_symbol = segments_of_symbols(sections)?;
        let ranges: Vec<_> = sections.iter().filter_map(Payload::as_section).collect();
        let mut pointers = BTreeMap::new();
        for section in custom_sections(sections) {
            let KnownCustom::Reloc(relocations) = section else {
                continue;
            };
            let (_, range) = &ranges[relocations.section_index() as usize];
            for relocation in relocations.entries() {
                let relocation = relocation?;
                let position = range.start + u64::from(relocation.offset);
                let mut value = BinaryReader::new(&wasm[position as usize..], position);
                let target = match relocation.ty {
                    RelocationType::TableIndexSleb | RelocationType::TableIndexSleb64 => {
                        Some(Target::Slot(value.read_var_u64()? as u32))
                    }
                    // The low half comes first.
                    RelocationType::TableIndexI32 | RelocationType::TableIndexI64 => {
                        Some(Target::Slot(value.read_u32()?))
                    }
                    RelocationType::MemoryAddrLeb
                    | RelocationType::MemoryAddrSleb
                    | RelocationType::MemoryAddrI32
                    | RelocationType::MemoryAddrLeb64
                    | RelocationType::MemoryAddrSleb64
                    | RelocationType::MemoryAddrI64 => {
                        segment_of_symbol[relocation.index as usize].map(Target::Segment)
                    }
                    _ => None,
                };
                pointers.extend(target.map(|target| (position, target)));
            }
        }
        Ok(Self(pointers))
    }

    /// What the pointers in this part of the file point at.
    pub fn within(&self, positions: Range<u64>) -> impl Iterator<Item = Target> {
        self.0.range(positions).map(|(_, &target)| target)
    }
}

fn custom_sections<'a>(sections: &[Payload<'a>]) -> impl Iterator<Item = KnownCustom<'a>> {
    sections.iter().filter_map(|section| match section {
        Payload::CustomSection(custom) => Some(custom.as_known()),
        _ => None,
    })
}

/// For each symbol, the data segment that it lies in, if any.
fn segments_of_symbols(sections: &[Payload]) -> Result<Vec<Option<u32>>> {
    let mut segments = Vec::new();
    for section in custom_sections(sections) {
        let KnownCustom::Linking(subsections) = section else {
            continue;
        };
        for subsection in subsections {
            let Linking::SymbolTable(symbols) = subsection? else {
                continue;
            };
            for symbol in symbols {
                segments.push(match symbol? {
                    SymbolInfo::Data { flags, symbol, .. }
                        if !flags.contains(SymbolFlags::ABSOLUTE) =>
                    {
                        symbol.map(|place| place.index)
                    }
                    _ => None,
                });
            }
        }
    }
    Ok(segments)
}
