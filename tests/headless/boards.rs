//! Boards are entities that own their cells, and several can exist at once.

use KeyCode::*;
use bevy::{a11y::AccessibilityNode, prelude::*};
use minefield::{Cell, Event as GameEvent, Game, Grid, Layout, Move, Phase, PlainGrid, Rules, Size};
use minesweeper::{
    AdjacentCount, Board, CellIndex, CellState, Content, Dice, GameState, Live, OnScreen, Play, Position,
};

use crate::{
    harness::{Player, Setup, stored_games},
    viewer::REPLAY,
};

fn on_screen(player: &mut Player) -> Entity {
    player.all::<(Entity, &OnScreen), _>(|(board, _)| Some(board)).remove(0)
}

fn count<C: Component>(player: &mut Player) -> usize {
    let world = player.app.world_mut();
    world.query::<&C>().iter(world).len()
}

fn game(player: &Player, board: Entity) -> Game {
    Game::clone(player.app.world().get::<Board>(board).unwrap())
}

/// Plays the board's own log on a plain grid, which it returns, and checks that the board's cells agree with that.
#[track_caller]
fn checked_grid(player: &Player, board: Entity) -> PlainGrid {
    let (world, played) = (player.app.world(), game(player, board));
    let (mut game, mut grid) = (Game::new(played.size(), Rules::default()), PlainGrid::new(played.size()));
    played.log().iter().for_each(|entry| _ = game.apply(entry.clone(), &mut grid));
    let cells = world.get::<CellIndex>(board).unwrap();
    assert_eq!(cells.len(), played.size().area());
    for (&entity, cell) in cells.iter().zip(played.size().cells()) {
        let (at, content, state, count) =
            world.entity(entity).components::<(&Position, &Content, &CellState, &AdjacentCount)>();
        let expected = (cell, grid.is_mine(cell), grid.cover(cell), grid.adjacent(cell));
        assert_eq!((at.0, *content == Content::Mine, state.0, count.0), expected);
    }
    grid
}

fn next_safe_cell(player: &Player, board: Entity) -> Option<Cell> {
    let (grid, size) = (checked_grid(player, board), game(player, board).size());
    size.cells().find(|&cell| !grid.is_mine(cell) && grid.cover(cell).can_open())
}

fn play(player: &mut Player, board: Entity, player_move: Move) {
    player.app.world_mut().trigger(Play::now(board, GameEvent::Move(player_move)));
    player.settle();
}

#[test]
fn two_live_boards_are_played_at_once_and_neither_disturbs_the_other() {
    let mut player = Setup::returning().size("9x9x30").open();
    let (first, size) = (on_screen(&mut player), Size::new(16, 7, 40).unwrap());
    let second = player.app.world_mut().spawn((Board::new(size, Rules::default()), Live::default())).id();
    player.settle();
    assert_eq!(count::<Position>(&mut player), 81 + 112);

    for _ in 0..3 {
        let (seen, shown_game) = ((player.tiles(), player.header(), player.news()), game(&player, first));
        let cell = next_safe_cell(&player, second).unwrap();
        play(&mut player, second, Move::Open(cell));
        assert_eq!(((player.tiles(), player.header(), player.news()), game(&player, first)), (seen, shown_game));

        let (hidden_game, cell) = (game(&player, second), next_safe_cell(&player, first).unwrap());
        player.click(cell.column, cell.row);
        assert_eq!(game(&player, second), hidden_game);
        player.wait(1000);
    }
    assert_eq!([first, second].map(|board| game(&player, board).phase()), [Phase::Playing; 2]);

    let mine = size.cells().find(|&cell| checked_grid(&player, second).is_mine(cell)).unwrap();
    play(&mut player, second, Move::Open(mine));
    assert_eq!((game(&player, second).phase(), player.state()), (Phase::Lost, GameState::Playing));
    assert!(!player.shows("You hit a mine"));
    player.open_all_safe_cells();
    assert_eq!((next_safe_cell(&player, first), game(&player, second).phase()), (None, Phase::Lost));

    player.app.world_mut().despawn(second);
    player.settle();
    assert_eq!((count::<Position>(&mut player), next_safe_cell(&player, first)), (81, None));
    let stored = stored_games(player.close().folder.path());
    let results = stored.iter().map(|game| format!("{} {}", game.result["size"], game.result["outcome"]));
    assert_eq!(Vec::from_iter(results), [r#""16x7x40" "lost""#, r#""9x9x30" "won""#]);
}

const OTHER_SCREENS: [fn(&mut Player); 4] = [
    |player| player.drop_file("game.rawvf", REPLAY),
    |player| player.drop_file("position.mine", "3x2x1\nHHH\nHHH"),
    |player| player.choose(&["Coach", "Lessons and puzzles...", "Lessons", "Start"]),
    |player| {
        player.choose(&["Coach", "Lessons and puzzles...", "Puzzles"]);
        player.keys(&[Tab, Tab, Enter]);
    },
];

#[test]
fn another_screen_brings_its_own_board_and_takes_it_away_while_the_players_stays() {
    let mut player = Setup::returning().board("....... ..*.*.. *.....*").open();
    player.click(0, 0);
    let own = on_screen(&mut player);
    for open in OTHER_SCREENS {
        open(&mut player);
        player.settle();
        let other = on_screen(&mut player);
        assert!(other != own && game(&player, own).is_paused(), "{:?}", player.texts());
        assert_eq!(count::<Position>(&mut player), 21 + game(&player, other).size().area());
        player.keys(&[Escape]);
        assert_eq!((on_screen(&mut player), count::<Board>(&mut player), count::<Position>(&mut player)), (own, 1, 21));
        checked_grid(&player, own);
    }
}

#[test]
fn every_entity_that_the_game_spawns_has_a_name_unless_it_is_a_cell() {
    type Ours = Or<(With<Transform>, With<Node>, With<TextSpan>, With<Board>, With<AccessibilityNode>)>;
    let mut player = Player::with_board("....... ..*.*.. *.....*");
    let check = |player: &mut Player| {
        let world = player.app.world_mut();
        let nameless: Vec<Entity> = world.query_filtered::<Entity, (Ours, Without<Name>)>().iter(world).collect();
        assert!(nameless.is_empty(), "{} have no name, among {:?}", nameless.len(), player.texts());
    };
    let steps: [fn(&mut Player); 6] = [
        |player| player.click(0, 0),
        |player| player.keys(&[ArrowDown, KeyH, KeyH]),
        |player| player.click(2, 1),
        |player| player.choose(&["Game"]),
        |player| player.choose(&["History and records..."]),
        |player| player.keys(&[Escape]),
    ];
    for step in steps.into_iter().chain(OTHER_SCREENS) {
        step(&mut player);
        check(&mut player);
    }
}

#[test]
fn the_same_dice_deal_the_same_run_of_games() {
    let three_games = |seed| {
        let mut player = Setup::returning().size("expert").open();
        player.app.insert_resource(Dice::seeded(seed));
        [(); 3].map(|()| {
            player.keys(&[F2]);
            player.click(5, 5);
            let board = on_screen(&mut player);
            Layout::of(Size::EXPERT, &checked_grid(&player, board)).unwrap()
        })
    };
    let games = three_games(1);
    assert!(games[0] != games[1] && games[1] != games[2]);
    assert_eq!(three_games(1), games);
    assert_ne!(three_games(2)[0], games[0]);
}
