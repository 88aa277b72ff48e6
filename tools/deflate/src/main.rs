//! Compresses a file in zlib's format with Zopfli, which makes our wasm 6% smaller than zlib does.

use std::error::Error;
use std::fs::File;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [input, output] = arguments.as_slice() else {
        return Err("usage: deflate INPUT_FILE OUTPUT_FILE".into());
    };
    let (input, output) = (File::open(input)?, File::create(output)?);
    Ok(zopfli::compress(
        zopfli::Options::default(),
        zopfli::Format::Zlib,
        input,
        output,
    )?)
}
