//! Writes the JavaScript bindings for a wasm file. As a workspace member it shares `Cargo.lock`
//! with the library, so the generator and `wasm-bindgen` always have the same version.

use std::error::Error;

use walrus::{FunctionKind, Module};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [wasm, directory] = arguments.as_slice() else {
        return Err("usage: bindgen WASM_FILE OUTPUT_DIRECTORY".into());
    };
    let mut output = wasm_bindgen_cli_support::Bindgen::new()
        .input_path(wasm)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate_output()?;
    trap_at_once_on_panic(output.wasm_mut());
    output.emit(directory)?;
    Ok(())
}

/// A panic in wasm formats a message that nothing can print, and then traps. Trapping straight
/// away keeps every check and lets the optimiser drop the formatting code, which nothing else in
/// the wasm may use: errors leave it as data.
fn trap_at_once_on_panic(module: &mut Module) {
    for function in module.funcs.iter_mut() {
        let name = function.name.as_deref().unwrap_or_default();
        if (name.contains("::panicking::") || name.contains("::fmt::"))
            && let FunctionKind::Local(local) = &mut function.kind
        {
            let mut body = local.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }
}
