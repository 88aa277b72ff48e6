//! Writes the JavaScript bindings for a wasm file. As a workspace member it shares `Cargo.lock`
//! with the library, so the generator and `wasm-bindgen` always have the same version.

use std::error::Error;

use walrus::{ConstExpr, DataKind, FunctionKind, Module, ir::Value};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, directory, modules @ ..] = arguments.as_slice() else {
        return Err("usage: bindgen WASM_FILE OUTPUT_DIRECTORY [MODULE_TO_TRAP...]".into());
    };
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    trap_in(output.wasm_mut(), modules);
    forget_source_locations(output.wasm_mut());
    output.emit(directory)?;
    Ok(())
}

/// Replaces every function of these Rust modules with a trap, so that the optimiser can drop
/// whatever only they use.
fn trap_in(module: &mut Module, rust_modules: &[String]) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if rust_modules
            .iter()
            .any(|trapped| name.contains(&format!("::{trapped}::")))
            && let FunctionKind::Local(local) = &mut function.kind
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}

/// Zeroes the file, line and column of each possible panic. Only a panic's message would read them,
/// and that is a trap by now.
fn forget_source_locations(module: &mut Module) {
    let segments: Vec<_> = module.data.iter().map(walrus::Data::id).collect();
    for id in segments {
        let segment = module.data.get_mut(id);
        let DataKind::Active {
            offset: ConstExpr::Value(Value::I32(start)),
            ..
        } = segment.kind
        else {
            continue;
        };
        let before = segment.value.clone();
        // A location is four words: the address and the length of a path, a line and a column.
        for (at, words) in before.windows(16).enumerate().step_by(4) {
            let word = |at: usize| {
                u32::from_le_bytes([words[at], words[at + 1], words[at + 2], words[at + 3]])
                    as usize
            };
            let path = word(0).wrapping_sub(start as usize);
            let path = path..path.saturating_add(word(4));
            if before
                .get(path.clone())
                .is_some_and(|text| text.is_ascii() && !text.contains(&0) && text.ends_with(b".rs"))
            {
                segment.value[path].fill(0);
                segment.value[at..at + 16].fill(0);
            }
        }
    }
}
