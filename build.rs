//! Gives the main thread on Windows the stack that it has elsewhere.

use std::env;

fn main() {
    const BYTES: u32 = 8 << 20;
    println!("cargo::rerun-if-changed=build.rs");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        let is_msvc = env::var("CARGO_CFG_TARGET_ENV").is_ok_and(|it| it == "msvc");
        let flag = if is_msvc { "/STACK:" } else { "-Wl,--stack," };
        println!("cargo::rustc-link-arg-bins={flag}{BYTES}");
    }
}
