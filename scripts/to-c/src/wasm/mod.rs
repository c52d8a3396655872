//! Reads the wasm that rustc emits into a [`Program`].

mod body;
mod numeric;
mod pointers;
mod stack;

use crate::ir::*;
use anyhow::{Context, Result, bail, ensure};
use pointers::Pointers;
use std::collections::{BTreeMap, BTreeSet};
use wasmparser::{
    ConstExpr, DataKind, ElementItems, ElementKind, FunctionBody, KnownCustom, Name,
    NameSectionReader, Naming, Operator, Parser, Payload, TypeRef, ValType,
};

/// The name of the exported function that runs the program.
pub const ENTRY: &str = "run_program";

#[derive(Clone, PartialEq)]
struct Signature {
    parameters: Vec<Type>,
    result: Option<Type>,
}

/// What a function's body needs to know of the module around it.
#[derive(Default)]
struct Module {
    signatures: Vec<Signature>,
    /// The index of each function's signature. Imports come first.
    functions: Vec<u32>,
    imports: Vec<String>,
    /// The function behind each value of a function pointer.
    table: BTreeMap<u32, FunctionId>,
    pointers: Pointers,
    /// The types of an address and of a function pointer.
    address_type: Type,
    slot_type: Type,
}

impl Module {
    fn signature_of(&self, function: FunctionId) -> &Signature {
        &self.signatures[self.functions[function as usize] as usize]
    }

    fn callee(&self, function: FunctionId) -> Callee {
        match self.imports.get(function as usize) {
            Some(name) => Callee::Runtime(name.clone()),
            None => Callee::Function(function),
        }
    }

    fn dispatcher_id(&self, signature: u32) -> FunctionId {
        self.functions.len() as u32 + signature
    }

    /// The function that stands for every call through a pointer with this signature. It takes the
    /// pointer last. Plain calls need no casts in C, and show the later passes who calls whom.
    fn dispatcher(&self, signature: &Signature) -> Function {
        let locals = [&signature.parameters[..], &[self.slot_type]].concat();
        let read = |(local, &ty)| Expression::local(local, ty);
        let operands: Vec<_> = locals.iter().enumerate().map(read).collect();
        let cases = (self.table.iter())
            .filter(|&(_, &function)| self.signature_of(function) == signature)
            .map(|(&slot, &function)| {
                Statement::new(Action::Dispatch { slot, function }, &*operands)
            });
        Function {
            parameters: (0..locals.len()).collect(),
            result: signature.result,
            body: cases.chain([Statement::new(Action::Trap, [])]).collect(),
            locals,
            label_count: 0,
        }
    }

    /// Takes in a section that declares things for the code to use.
    fn declare(&mut self, section: Payload, program: &mut Program) -> Result<()> {
        match section {
            Payload::TypeSection(types) => {
                for ty in types.into_iter_err_on_gc_types() {
                    let ty = ty?;
                    ensure!(
                        ty.results().len() <= 1,
                        "a function with several results cannot be exported to C"
                    );
                    self.signatures.push(Signature {
                        parameters: ty.params().iter().map(value_type).collect::<Result<_>>()?,
                        result: ty.results().first().map(value_type).transpose()?,
                    });
                }
            }
            Payload::ImportSection(imports) => {
                for import in imports.into_imports() {
                    let import = import?;
                    let ("host", TypeRef::Func(signature)) = (import.module, import.ty) else {
                        bail!(
                            "the program uses the external `{}`, which the C export does not have",
                            import.name
                        );
                    };
                    self.functions.push(signature);
                    self.imports.push(import.name.to_owned());
                }
            }
            Payload::FunctionSection(signatures) => {
                for signature in signatures {
                    self.functions.push(signature?);
                }
            }
            Payload::MemorySection(memories) => {
                for memory in memories {
                    let memory = memory?;
                    program.statics_end = memory.initial.saturating_mul(1 << 16);
                    self.address_type = if memory.memory64 { Type::I64 } else { Type::I32 };
                }
            }
            Payload::TableSection(tables) => {
                for table in tables {
                    self.slot_type = if table?.ty.table64 { Type::I64 } else { Type::I32 };
                }
            }
            Payload::ExportSection(exports) => {
                for export in exports {
                    let export = export?;
                    if export.name == ENTRY {
                        program.entry = export.index;
                    }
                }
            }
            Payload::ElementSection(elements) => {
                for element in elements {
                    let element = element?;
                    if let ElementKind::Active { offset_expr, .. } = element.kind
                        && let ElementItems::Functions(functions) = element.items
                    {
                        for (slot, function) in (offset(&offset_expr)?..).zip(functions) {
                            self.table.insert(slot, function?);
                        }
                    }
                }
            }
            Payload::DataSection(segments) => {
                for (index, segment) in (0..).zip(segments) {
                    let segment = segment?;
                    let DataKind::Active { offset_expr, .. } = segment.kind else {
                        bail!("passive data cannot be exported to C");
                    };
                    let start = segment.range.end - segment.data.len() as u64;
                    let segment = Segment {
                        address: offset(&offset_expr)?,
                        bytes: segment.data.to_vec(),
                        points_to: self.pointers.within(start..segment.range.end).collect(),
                    };
                    program.segments.insert(index, segment);
                }
            }
            Payload::CustomSection(custom) => {
                if let KnownCustom::Name(names) = custom.as_known() {
                    program.shallow = shallow_functions(names)?;
                }
            }
            _ => {}
        }
        Ok(())
    }
}

/// Each writer's table of methods holds a `write_fmt`, which formatting seems to call but does not.
/// Counting that cycle would make the printing in every program larger and slower.
fn shallow_functions(names: NameSectionReader) -> Result<BTreeSet<FunctionId>> {
    let mut shallow = BTreeSet::new();
    for subsection in names {
        let Name::Function(functions) = subsection? else {
            continue;
        };
        for function in functions {
            let Naming { index, name } = function?;
            if name.contains("Write") && name.contains("write_fmt") {
                shallow.insert(index);
            }
        }
    }
    Ok(shallow)
}

/// Reads a valid module that was linked with its relocations kept.
pub fn read(wasm: &[u8]) -> Result<Program> {
    let sections = Parser::new(0).parse_all(wasm).collect::<Result<Vec<_>, _>>()?;
    let mut module = Module { pointers: Pointers::read(wasm, &sections)?, ..Module::default() };
    let mut program = Program::default();
    let mut bodies: Vec<FunctionBody> = Vec::new();
    for section in sections {
        match section {
            Payload::CodeSectionEntry(body) => bodies.push(body),
            section => module.declare(section, &mut program)?,
        }
    }
    for (id, body) in (module.imports.len() as u32..).zip(bodies) {
        let function = body::read(&module, module.signature_of(id), &body)?;
        program.functions.insert(id, function);
    }
    for (index, signature) in (0..).zip(&module.signatures) {
        program.functions.insert(module.dispatcher_id(index), module.dispatcher(signature));
    }
    Ok(program)
}

fn value_type(ty: &ValType) -> Result<Type> {
    Ok(match ty {
        ValType::I32 => Type::I32,
        ValType::I64 => Type::I64,
        ValType::F32 => Type::F32,
        ValType::F64 => Type::F64,
        other => bail!("the wasm type `{other}` cannot be exported to C"),
    })
}

fn offset(expression: &ConstExpr) -> Result<u32> {
    let value = match expression.get_operators_reader().read()? {
        Operator::I32Const { value } => Some(value as u32),
        // Statics that reach beyond 32 bits are refused for their size before any is written.
        Operator::I64Const { value } => Some(value as u32),
        _ => None,
    };
    value.context("the module is not linked to fixed addresses")
}
