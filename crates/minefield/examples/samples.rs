//! Writes games of our own making into a folder, for `scripts/benchmark` and `scripts/fuzz`.

use std::{error::Error, fs, path::PathBuf};

use minefield::{
    formats::{code, log, mine},
    replay::{Format, Replay, Standing},
    *,
};

const SIZES: [Size; 3] = [Size::RANKED_BEGINNER, Size::INTERMEDIATE, Size::EXPERT];
const GAMES_PER_SIZE: u64 = 4;
/// The first byte with which the fuzz target `replays` reads a log of plain squares.
const FIRST_LOG_CHOICE: u8 = 5;
const FIRST: Cell = Cell::new(3, 3);
/// The time between pointer events. As in people's replays, it is 10 ms, with some 20 events to a click.
const TICK: Millis = 10;
const MOVES_PER_CLICK: i32 = 18;

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args_os().nth(1).ok_or("usage: samples FOLDER")?);
    let plain = SIZES.into_iter().flat_map(|size| (0..GAMES_PER_SIZE).map(move |seed| (size, seed)));
    let shaped = Neighbourhood::all().skip(1).map(|neighbourhood| (Level::Beginner.size(neighbourhood), 0));
    for (size, seed) in plain.chain(shaped) {
        let name = size.to_string().replace(':', "-");
        let save = |extension, bytes: &[u8]| fs::write(folder.join(format!("{name}-{seed}.{extension}")), bytes);
        let layout = Layout::deal(size, FirstClick::Opening, FIRST, seed);
        let mut player = Player::start(&layout);
        player.clear_rows(size.rows() / 2);
        save("mine", mine::write(&VisibleBoard::of(size, &player.grid)).as_bytes())?;
        player.clear_rows(size.rows());

        let replay = Replay::new(layout.clone(), player.game.log().to_vec(), Standing::Known);
        let [high, low] = (size.mines() as u16).to_be_bytes();
        let log = [&[size.columns() as u8, size.rows() as u8, high, low][..], &log::write(size, &replay.log)].concat();
        if size.is_plain() {
            save("evf", &replay::write(Format::Evf, &replay)?)?;
            save("log", &log)?;
        } else {
            let place = Neighbourhood::all().take_while(|&other| other != size.neighbourhood()).count();
            save("shaped", &[&[FIRST_LOG_CHOICE + place as u8][..], &log].concat())?;
        }
        save("code", code::write(&code::SharedBoard { layout, first: Some(FIRST) })?.as_bytes())?;
    }
    Ok(())
}

/// A simulated player who sees the mines and plays with the mouse.
struct Player {
    game: Game,
    grid: PlainGrid,
    now: Millis,
    pointer: Point,
}

impl Player {
    fn start(layout: &Layout) -> Self {
        let (game, grid) = (Game::new(layout.size(), Rules::RANKED), PlainGrid::new(layout.size()));
        let mut player = Self { game, grid, now: 0, pointer: layout.size().centre(FIRST) };
        player.click(FIRST, [Pointer::LeftPress, Pointer::LeftRelease]);
        player.send(Event::MinesLaid(layout.clone()));
        player
    }

    fn clear_rows(&mut self, rows: u16) {
        for cell in self.game.size().cells().take_while(|cell| cell.row < rows) {
            match (self.grid.cover(cell), self.grid.is_mine(cell)) {
                (Cover::Blank, true) => self.click(cell, [Pointer::RightPress, Pointer::RightRelease]),
                (Cover::Blank, false) => self.click(cell, [Pointer::LeftPress, Pointer::LeftRelease]),
                _ => {}
            }
        }
    }

    fn click(&mut self, cell: Cell, buttons: [Pointer; 2]) {
        let (from, to) = (self.pointer, self.game.size().centre(cell));
        for step in 1..=MOVES_PER_CLICK {
            let between = |from, to| from + (to - from) * step / MOVES_PER_CLICK;
            self.pointer = Point::new(between(from.x, to.x), between(from.y, to.y));
            self.send(Event::Pointer(Pointer::Move, self.pointer));
        }
        buttons.into_iter().for_each(|button| self.send(Event::Pointer(button, to)));
    }

    fn send(&mut self, event: Event) {
        self.now += TICK;
        self.game.apply(Entry::new(self.now, event), &mut self.grid);
    }
}
