//! Writes the JavaScript bindings for a wasm file. As a workspace member it shares `Cargo.lock`
//! with the library, so the generator and `wasm-bindgen` always have the same version.

use std::error::Error;

use walrus::{FunctionKind, Module};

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
