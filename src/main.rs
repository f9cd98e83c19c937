//! The program `minesweeper`.

fn main() -> std::process::ExitCode {
    minesweeper::run()
}
