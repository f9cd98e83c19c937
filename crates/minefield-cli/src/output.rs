//! Prints results for a person or for a script. Unlike `println!`, it does not panic on a closed pipe.

use std::{
    fmt::Display,
    io::{self, Write},
};

use minefield::{Cell, Layout};
use serde::Serialize;

/// How results are printed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Output {
    Text,
    Json,
}

impl Output {
    /// Prints a result, ends its line and flushes it.
    pub(crate) fn print(self, result: &(impl Display + Serialize)) -> io::Result<()> {
        let text = match self {
            Self::Text => result.to_string(),
            Self::Json => serde_json::to_string(result)?,
        };
        let mut stdout = io::stdout().lock();
        writeln!(stdout, "{text}")?;
        stdout.flush()
    }

    /// Reports one bad file of several.
    pub(crate) fn report_bad_file(self, file: &str, error: impl Display) -> io::Result<()> {
        if self == Self::Text {
            print_error(format_args!("{file}: {error}"));
            return Ok(());
        }
        self.print(&serde_json::json!({ "file": file, "error": error.to_string() }))
    }
}

/// Prints to standard error.
pub(crate) fn print_error(message: impl Display) {
    // There is nowhere left to report a failure to.
    let _ = writeln!(io::stderr(), "minefield: {message}");
}

/// The risk of a guess as it is printed. Rounding never makes it look certain.
pub(crate) fn risk_text(risk: f64) -> String {
    format!("{:.1}%", (100.0 * risk).clamp(0.1, 99.9))
}

/// A layout as it is printed: a string for each row, with `*` for a mine and `.` for a safe cell.
pub(crate) fn rows_of(layout: &Layout) -> Vec<String> {
    let symbol = |column, row| if layout.is_mine(Cell::new(column, row)) { '*' } else { '.' };
    let row = |row| (0..layout.size().columns()).map(|column| symbol(column, row)).collect();
    (0..layout.size().rows()).map(row).collect()
}

/// A cell as it is printed: `[column, row]` in JSON, and `(column, row)` in text.
#[derive(Clone, Copy, Serialize)]
pub(crate) struct Coordinates(u16, u16);

impl From<Cell> for Coordinates {
    fn from(cell: Cell) -> Self {
        Self(cell.column, cell.row)
    }
}

impl Display for Coordinates {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "({}, {})", self.0, self.1)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_guess_never_looks_certain() {
        assert_eq!([0.0001, 0.5, 0.9999].map(super::risk_text), ["0.1%", "50.0%", "99.9%"]);
    }
}
