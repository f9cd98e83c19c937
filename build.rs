//! Gives the Windows program its icon and version.

use std::{env, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=assets/icon/icon.ico");
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        // The version comes from `Cargo.toml`.
        winresource::WindowsResource::new()
            .set_icon("assets/icon/icon.ico")
            .set("ProductName", "Minesweeper")
            .set("FileDescription", "Minesweeper")
            .compile()?;
    }
    Ok(())
}
