//! The window at sizes that the player chooses.

use bevy::math::UVec2;

use crate::desktop::Desktop;

#[test]
fn a_resized_or_full_window_has_exact_tiles_and_the_same_game() {
    let desktop = Desktop::new();
    let mut window = desktop.start(&mut desktop.game(&[]));
    let snug = window.see_face("smile").size;
    window.at_cell(1, 0, "click 3");
    let resized = UVec2::new(700, 780);
    for (words, size, zoom) in [
        ("key F11", UVec2::new(1600, 1200), 4),
        ("key F11", snug, 2),
        ("windowsize WINDOW 700 780", resized, 3),
        ("key F6 sleep 0.5 key F5", snug, 2),
    ] {
        window.xdotool(words);
        window.board = window
            .see(words, |picture| picture.find_board().filter(|board| (picture.size, board.zoom) == (size, zoom)));
        window.see_tiles(if words.ends_with("F5") { "HHHHHHHHH " } else { "HFHHHHHHH " });
    }
}
