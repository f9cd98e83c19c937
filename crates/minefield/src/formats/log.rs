//! The game's own compact format for a log. Stored logs must stay readable, so event codes are only ever added.
//!
//! Every number is a LEB128 varint. An entry is its code, the time since the previous entry, and the event's own
//! numbers.

use crate::{Assists, Cell, Entry, Event, FirstClick, Layout, Move, NumberClick, Point, Pointer, Rules, Size};

/// The pointer events, which have the codes 0 to 7.
const POINTER_EVENTS: [Pointer; 8] = [
    Pointer::Move,
    Pointer::LeftPress,
    Pointer::ShiftLeftPress,
    Pointer::LeftRelease,
    Pointer::RightPress,
    Pointer::RightRelease,
    Pointer::MiddlePress,
    Pointer::MiddleRelease,
];
/// The events that carry no numbers, which have the codes 8 to 13.
const PLAIN_EVENTS: [Event; 6] = [Event::Cancel, Event::Undo, Event::Aid, Event::NoLayout, Event::Pause, Event::Resume];
const MOVE: u64 = 14;
const MOVES: u64 = 15;
const START_AT: u64 = 16;
const MINES_LAID: u64 = 17;
const RULES: u64 = 18;
const RULES_WITH_ASSISTS: u64 = 19;
const FOLLOW_UP: u64 = 20;
const MINES_MOVED: u64 = 21;
const SET_UP: u64 = 22;

const MOVE_KINDS: [fn(Cell) -> Move; 4] = [Move::Open, Move::Mark, Move::Question, Move::Chord];
const NUMBER_CLICKS: [NumberClick; 3] = [NumberClick::Single, NumberClick::Double, NumberClick::Never];

/// Writes the log of a game of this size.
pub fn write(size: Size, log: &[Entry]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let (mut time, mut pointer) = (0, Point::new(0, 0));
    for entry in log {
        let (code, numbers) = match &entry.event {
            Event::Pointer(kind, to) => {
                let from = std::mem::replace(&mut pointer, *to);
                (
                    index_in(&POINTER_EVENTS, kind),
                    vec![zigzag(to.x.wrapping_sub(from.x)), zigzag(to.y.wrapping_sub(from.y))],
                )
            }
            Event::Move(player_move) => (MOVE, move_numbers(*player_move).to_vec()),
            Event::Moves(player_moves) => (MOVES, list_of_moves(player_moves)),
            Event::FollowUp(player_moves) => (FOLLOW_UP, list_of_moves(player_moves)),
            Event::StartAt(cell) => (START_AT, vec![cell.column.into(), cell.row.into()]),
            Event::MinesLaid(layout) => (MINES_LAID, gaps_between(layout.mines(), size).collect()),
            Event::MinesMoved(cells) => (MINES_MOVED, list_of_cells(cells, size)),
            Event::SetUp(cells) => (SET_UP, list_of_cells(cells, size)),
            Event::Rules(rules) if rules.assists.any() => (RULES_WITH_ASSISTS, rule_numbers(rules).into()),
            Event::Rules(rules) => (RULES, rule_numbers(rules)[..4].into()),
            plain => (POINTER_EVENTS.len() as u64 + index_in(&PLAIN_EVENTS, plain), Vec::new()),
        };
        let delay = entry.time.wrapping_sub(std::mem::replace(&mut time, entry.time));
        for mut number in [code, delay].into_iter().chain(numbers) {
            while number >= 0x80 {
                bytes.push(number as u8 | 0x80);
                number >>= 7;
            }
            bytes.push(number as u8);
        }
    }
    bytes
}

/// Reads the log of a game of this size. Returns `None` if the bytes are not such a log.
pub fn read(size: Size, bytes: &[u8]) -> Option<Vec<Entry>> {
    let mut reader = LogReader { bytes, size, pointer: Point::new(0, 0), has_mines: false };
    let (mut log, mut time) = (Vec::new(), 0u64);
    while !reader.bytes.is_empty() {
        let code = reader.number()?;
        time = time.wrapping_add(reader.number()?);
        log.push(Entry::new(time, reader.event(code)?));
    }
    Some(log)
}

fn index_in<T: PartialEq>(table: &[T], item: &T) -> u64 {
    table.iter().position(|other| other == item).expect("the tables are complete") as u64
}

fn zigzag(number: i32) -> u64 {
    (number << 1 ^ number >> 31).cast_unsigned().into()
}

/// Each cell is written as the number of cells between it and the one before, row by row.
pub(super) fn gaps_between(cells: impl Iterator<Item = Cell>, size: Size) -> impl Iterator<Item = u64> {
    let mut next = 0;
    let indices = cells.map(move |cell| size.index(cell) as u64);
    indices.map(move |index| index.wrapping_sub(std::mem::replace(&mut next, index + 1)))
}

/// The last two numbers are the assists.
fn rule_numbers(rules: &Rules) -> [u64; 6] {
    [
        (rules.first_click == FirstClick::Safe).into(),
        rules.question_marks.into(),
        rules.loose_chords.into(),
        index_in(&NUMBER_CLICKS, &rules.number_click),
        rules.assists.flags_around_numbers.into(),
        rules.assists.chains_chords.into(),
    ]
}

fn list_of_cells(cells: &[Cell], size: Size) -> Vec<u64> {
    [cells.len() as u64].into_iter().chain(gaps_between(cells.iter().copied(), size)).collect()
}

fn list_of_moves(moves: &[Move]) -> Vec<u64> {
    [moves.len() as u64].into_iter().chain(moves.iter().copied().flat_map(move_numbers)).collect()
}

fn move_numbers(player_move: Move) -> [u64; 3] {
    let cell = player_move.cell();
    [index_in(&MOVE_KINDS.map(|kind| kind(cell)), &player_move), cell.column.into(), cell.row.into()]
}

struct LogReader<'a> {
    bytes: &'a [u8],
    size: Size,
    pointer: Point,
    has_mines: bool,
}

impl LogReader<'_> {
    fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let length = 1 + self.bytes.iter().take(10).position(|&byte| byte < 0x80)?;
        self.bytes
            .split_off(..length)?
            .iter()
            .rev()
            .fold(0, |high, &low| high << 7 | u64::from(low & 0x7F))
            .try_into()
            .ok()
    }

    fn signed(&mut self) -> Option<i32> {
        self.number().map(|number: u32| (number >> 1).cast_signed() ^ -(number & 1).cast_signed())
    }

    fn boolean(&mut self) -> Option<bool> {
        self.number::<u8>()?.try_into().ok()
    }

    fn cell(&mut self) -> Option<Cell> {
        Some(Cell::new(self.number()?, self.number()?))
    }

    fn player_move(&mut self) -> Option<Move> {
        Some(MOVE_KINDS.get(self.number::<usize>()?)?(self.cell()?))
    }

    fn moves(&mut self) -> Option<Vec<Move>> {
        (0..self.number::<u32>()?).map(|_| self.player_move()).collect()
    }

    fn cells(&mut self) -> Option<Vec<Cell>> {
        self.number().and_then(|count| self.cells_by_gaps(count))
    }

    fn cells_by_gaps(&mut self, count: u32) -> Option<Vec<Cell>> {
        let (size, mut next) = (self.size, 0u64);
        let cell = |_| {
            let index = next.wrapping_add(self.number()?);
            next = index.checked_add(1).filter(|&next| next <= size.area() as u64)?;
            let columns = u64::from(size.columns());
            Some(Cell::new((index % columns) as u16, (index / columns) as u16))
        };
        (0..count).map(cell).collect()
    }

    fn event(&mut self, code: u64) -> Option<Event> {
        Some(match code {
            0..8 => {
                self.pointer = Point::new(
                    self.pointer.x.wrapping_add(self.signed()?),
                    self.pointer.y.wrapping_add(self.signed()?),
                );
                Event::Pointer(POINTER_EVENTS[code as usize], self.pointer)
            }
            8..MOVE => PLAIN_EVENTS[code as usize - POINTER_EVENTS.len()].clone(),
            MOVE => Event::Move(self.player_move()?),
            MOVES => Event::Moves(self.moves()?),
            FOLLOW_UP => Event::FollowUp(self.moves()?),
            START_AT => Event::StartAt(self.cell()?),
            // A game lays its mines only once. A second layout is refused, because each could turn a few bytes into a megabyte.
            MINES_LAID if !self.has_mines => {
                self.has_mines = true;
                Event::MinesLaid(Layout::new(self.size, self.cells_by_gaps(self.size.mines())?).ok()?)
            }
            MINES_MOVED => Event::MinesMoved(self.cells()?),
            SET_UP => Event::SetUp(self.cells()?),
            RULES | RULES_WITH_ASSISTS => Event::Rules(Rules {
                first_click: if self.boolean()? { FirstClick::Safe } else { FirstClick::Opening },
                question_marks: self.boolean()?,
                loose_chords: self.boolean()?,
                number_click: *NUMBER_CLICKS.get(self.number::<usize>()?)?,
                assists: match code {
                    RULES => Assists::default(),
                    _ => Assists { flags_around_numbers: self.boolean()?, chains_chords: self.boolean()? },
                },
            }),
            _ => return None,
        })
    }
}
