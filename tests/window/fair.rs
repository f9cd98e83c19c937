//! Fair guesses.

use crate::desktop::Desktop;

#[test]
fn both_sides_of_a_fifty_fifty_are_survived() {
    for (row, tiles) in [(0, "110000000 F10000000"), (1, "F10000000 110000000")] {
        let desktop = Desktop::new();
        std::fs::write(desktop.home.path().join("board.mbf"), [9, 2, 0, 1, 0, 0]).unwrap();
        let window = desktop.start(&mut desktop.game(&["--fair", "board.mbf"]));
        window.at_cell(4, 0, "click 1");
        window.see_tiles("H10000000 H10000000");
        window.at_cell(0, row, "click 1");
        window.see_result("sunglasses");
        // A click takes the tint off the board.
        window.xdotool("click 1");
        window.see_tiles(tiles);
    }
}

#[test]
fn each_mode_has_its_flag() {
    let desktop = Desktop::new();
    for (flags, title) in [
        (&["--strict"][..], "Minesweeper (strict)"),
        (&["--strict", "--no-guess"], "Minesweeper (strict)"),
        (&["--fair"], "Minesweeper (fair)"),
        (&["--classic"], "Minesweeper"),
    ] {
        assert_eq!(desktop.start(&mut desktop.game(flags)).title(), title);
    }
}
