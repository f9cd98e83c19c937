//! A sceptical reader, who accepts a line only if it follows from what the line shows and what earlier lines have.

use minefield::{
    Cell, Seen, VisibleBoard,
    coach::{Claim, Group, GroupFact, Holds, Line, Step},
    formats::mine,
};

use crate::constraints::{Constraint, count_layouts, imply, is_possible};

/// Checks every line of a step's walk. It may count on the `granted` mines without proving them.
pub fn check_walk(position: &VisibleBoard, step: &Step, granted: &[Cell]) {
    let proved = Scope { mines: granted.to_vec(), ..Scope::default() };
    let mut reader = Reader { position, scopes: vec![proved], read: Vec::new() };
    for line in &step.walk.lines {
        if let Err(fault) = reader.read(line) {
            panic!("{fault}: {line:?}\nof {:?}\nin {}", step.walk, mine::write(position));
        }
        reader.read.push(line);
    }
    let (safe, mines) = (step.walk.safe(), step.walk.mines());
    assert_eq!(reader.scopes.len(), 1, "a supposition is left open in {step:?}");
    assert!(step.walk.premises < step.walk.lines.len(), "{step:?}");
    assert!(step.safe.iter().all(|cell| safe.contains(cell)), "{step:?}");
    assert!(step.mines.iter().all(|cell| mines.contains(cell)), "{step:?}");
}

/// What has been shown outright, or under one supposition.
#[derive(Default)]
struct Scope {
    safe: Vec<Cell>,
    mines: Vec<Cell>,
    /// The groups whose mines a line has found.
    groups: Vec<Group>,
    /// The index of the line that began the supposition.
    start: usize,
}

struct Reader<'a> {
    position: &'a VisibleBoard,
    scopes: Vec<Scope>,
    read: Vec<&'a Line>,
}

type Checked = Result<(), &'static str>;

fn require(holds: bool, fault: &'static str) -> Checked {
    if holds { Ok(()) } else { Err(fault) }
}

impl Reader<'_> {
    fn read(&mut self, line: &Line) -> Checked {
        require(line.known_mines.iter().all(|mine| self.scopes[0].mines.contains(mine)), "it counts an unproved mine")?;
        let grouped: Vec<&Cell> = line.groups.iter().flat_map(|group| &group.cells).collect();
        require(grouped.iter().enumerate().all(|(index, cell)| !grouped[..index].contains(cell)), "groups overlap")?;
        self.check_letters(line)?;
        self.check_order(line)?;
        match line.claim {
            Claim::Suppose => {
                require(line.safe.len() + line.mines.len() == 1, "it supposes more than a cell")?;
                self.scopes.push(Scope { start: self.read.len(), ..Scope::default() });
            }
            Claim::Refuted => {
                require(self.read.last().is_some_and(|last| is_contradiction(last.claim)), "nothing was broken")?;
                let supposed = self.read[self.scopes.pop().unwrap().start];
                require((&line.safe, &line.mines) == (&supposed.mines, &supposed.safe), "it is not the opposite")?;
            }
            Claim::Likewise => self.check_likewise(line)?,
            Claim::Layout { .. } => return self.check_layout(line),
            Claim::Reduced { .. }
            | Claim::Satisfied
            | Claim::Filled { .. }
            | Claim::Bounds { .. }
            | Claim::Divides { .. }
            | Claim::Passes { .. }
            | Claim::Weighs { .. }
            | Claim::GroupsFull { .. }
            | Claim::GroupsCapped { .. }
            | Claim::SatisfiedByGroups { .. }
            | Claim::FilledBeyondGroups { .. }
            | Claim::TooMany { .. }
            | Claim::TooFew { .. }
            | Claim::MinesLeft { .. }
            | Claim::GroupsHold { .. }
            | Claim::TotalUsedUp { .. }
            | Claim::TotalFills { .. }
            | Claim::TotalExceeded
            | Claim::TotalUnmet { .. }
            | Claim::NoShortWalk { .. }
            | Claim::LayoutsAgree => self.check_inference(line)?,
        }
        let scope = self.scopes.last_mut().unwrap();
        scope.safe.extend(&line.safe);
        scope.mines.extend(&line.mines);
        scope.groups.extend(found_groups(line).cloned());

        let shown = line.supposition.as_ref().map(|supposed| (supposed.safe.clone(), supposed.mines.clone()));
        let in_force = (self.supposed(|scope| &scope.safe), self.supposed(|scope| &scope.mines));
        require(shown == (self.scopes.len() > 1).then_some(in_force), "it shows other suppositions")
    }

    /// The same cells keep their letter, no other cells get it, and a group is new just once.
    fn check_letters(&self, line: &Line) -> Checked {
        for group in &line.groups {
            let mut earlier = self.read.iter().flat_map(|line| &line.groups).chain(&line.groups);
            require(
                earlier.all(|old| (old.letter == group.letter) == (old.cells == group.cells)),
                "letters are mixed",
            )?;
            let is_known = self.read.iter().flat_map(|line| &line.groups).any(|old| old.letter == group.letter);
            require(group.is_new != is_known && group.cells.len() > 1, "a group is named wrongly")?;
        }
        Ok(())
    }

    /// A line that finishes a thought comes straight after the line that began it, and speaks of the same things.
    fn check_order(&self, line: &Line) -> Checked {
        let cells = |line: &Line| line.groups.iter().map(|group| group.cells.clone()).collect::<Vec<_>>();
        let before = self.read.last().filter(|last| last.numbers == line.numbers && cells(last) == cells(line));
        let is_led_up_to = match (line.claim, before.map(|before| before.claim)) {
            (Claim::Passes { .. }, before) => matches!(before, Some(Claim::Divides { .. })),
            (Claim::FilledBeyondGroups { .. } | Claim::TooMany { .. } | Claim::TooFew { .. }, before) => {
                line.groups.is_empty() || matches!(before, Some(Claim::Weighs { .. }))
            }
            (Claim::GroupsFull { .. } | Claim::GroupsCapped { .. }, before) => before.is_some(),
            _ => true,
        };
        require(is_led_up_to, "a step is skipped")?;
        let is_safe = |cell| self.scopes[0].safe.contains(cell);
        require(line.known_safe.iter().all(is_safe), "it leaves out a cell that is not proved safe")
    }

    fn supposed(&self, cells_of: impl Fn(&Scope) -> &Vec<Cell>) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.scopes[1..].iter().flat_map(cells_of).copied().collect();
        cells.sort();
        cells
    }

    fn check_inference(&self, line: &Line) -> Checked {
        let premises = self.premises(line)?;
        if is_contradiction(line.claim) {
            require(!is_possible(&premises), "nothing is broken")?;
        } else {
            require(self.scopes.len() > 1 || is_possible(&premises), "its premises contradict each other")?;
            let follows = |group| imply(&premises, &constraint(group));
            require(found_groups(line).all(follows), "a group may hold otherwise")?;
            require(imply(&premises, &Constraint::exactly(&line.safe, 0)), "a cell may be a mine")?;
            require(imply(&premises, &Constraint::exactly(&line.mines, line.mines.len())), "a cell may be safe")?;
        }
        require(self.are_figures_right(line, &premises), "a figure is wrong")
    }

    /// What the line shows: its numbers, perhaps the total, and its groups as earlier lines left them.
    fn premises(&self, line: &Line) -> Result<Vec<Constraint>, &'static str> {
        let (known, supposed) = (&line.known_mines, self.supposed(|scope| &scope.mines));
        let reduce = |cells: Vec<Cell>, mines: usize| {
            let is_mine = |cell: &Cell| known.contains(cell) || supposed.contains(cell);
            let is_safe = |cell: &Cell| self.scopes.iter().any(|scope| scope.safe.contains(cell));
            let rest: Vec<Cell> = cells.iter().copied().filter(|cell| !is_mine(cell) && !is_safe(cell)).collect();
            // A count that is exceeded already becomes one that cannot be met.
            let needs = mines.checked_sub(cells.iter().filter(|cell| is_mine(cell)).count());
            Constraint::exactly(&rest, needs.unwrap_or(usize::MAX))
        };
        let size = self.position.size();
        let mut premises: Vec<Constraint> = line
            .numbers
            .iter()
            .map(|&number| reduce(self.covered(size.neighbours(number)), self.shown(number)))
            .collect();
        if self.uses_total(line) {
            premises.push(reduce(self.covered(size.cells()), size.mines() as usize));
        }
        let is_settling = matches!(line.claim, Claim::GroupsFull { .. } | Claim::GroupsCapped { .. });
        for group in &line.groups {
            let mut stated = self.scopes.iter().flat_map(|scope| &scope.groups).filter(|old| old.cells == group.cells);
            match group.fact {
                GroupFact::Given(holds) => {
                    require(
                        stated.any(|old| old.fact == GroupFact::Found(holds)),
                        "it uses a bound that was not stated",
                    )?;
                    premises.push(constraint(group));
                }
                GroupFact::Found(_) if is_settling => premises.extend(stated.map(constraint)),
                GroupFact::Found(_) | GroupFact::Pending => {}
            }
        }
        Ok(premises)
    }

    fn uses_total(&self, line: &Line) -> bool {
        match line.claim {
            Claim::NoShortWalk { uses_total, .. } => uses_total,
            Claim::Layout { .. } | Claim::LayoutsAgree => self.uses_total(self.latest_fallback()),
            Claim::GroupsFull { .. } | Claim::GroupsCapped { .. } => line.numbers.is_empty(),
            Claim::MinesLeft { .. }
            | Claim::TotalUsedUp { .. }
            | Claim::TotalFills { .. }
            | Claim::TotalExceeded
            | Claim::TotalUnmet { .. } => true,
            Claim::Reduced { .. }
            | Claim::Satisfied
            | Claim::Filled { .. }
            | Claim::Bounds { .. }
            | Claim::Divides { .. }
            | Claim::Passes { .. }
            | Claim::Weighs { .. }
            | Claim::SatisfiedByGroups { .. }
            | Claim::FilledBeyondGroups { .. }
            | Claim::Suppose
            | Claim::TooMany { .. }
            | Claim::TooFew { .. }
            | Claim::Refuted
            | Claim::Likewise
            | Claim::GroupsHold { .. } => false,
        }
    }

    fn latest_fallback(&self) -> &Line {
        self.read.iter().rfind(|line| matches!(line.claim, Claim::NoShortWalk { .. })).unwrap()
    }

    fn are_figures_right(&self, line: &Line, premises: &[Constraint]) -> bool {
        let is_need = |needs: u32| line.numbers.len() <= 1 && *premises[0].mines.start() == needs as usize;
        let given = || line.groups.iter().filter(|group| group.fact.given().is_some());
        let in_given: u32 = given().filter_map(|group| group.fact.given()).map(Holds::mines).sum();
        let given_hold = |holds: Holds| {
            let cells: Vec<Cell> = given().flat_map(|group| group.cells.clone()).collect();
            let facts: Vec<Constraint> = given().map(constraint).collect();
            holds.mines() == in_given && imply(&facts, &Constraint { mines: range(holds, cells.len()), cells })
        };
        let finds = |holds: Holds| {
            found_groups(line).next().is_some() && found_groups(line).all(|group| group.fact == GroupFact::Found(holds))
        };
        // The groups lie wholly among the cells of the number or the total, which has so many cells besides.
        let has_others = |others: u32| {
            let mut grouped = line.groups.iter().flat_map(|group| &group.cells);
            grouped.clone().count() + others as usize == premises[0].cells.len()
                && grouped.all(|cell| premises[0].cells.contains(cell))
        };
        let touches_groups = || (0..=premises[0].cells.len() as u32).any(has_others);
        let touched_by_number = || {
            let (number, supposed) = (line.numbers[0], self.supposed(|scope| &scope.mines));
            let has = line
                .known_mines
                .iter()
                .chain(&supposed)
                .filter(|&&mine| self.position.size().touches(mine, number))
                .count();
            (self.shown(number) as u32, has as u32)
        };
        match line.claim {
            Claim::Reduced { has, needs } => touched_by_number() == (has + needs, has),
            Claim::Satisfied => is_need(0) && line.safe.len() == premises[0].cells.len(),
            Claim::Filled { needs } => is_need(needs) && line.mines.len() == needs as usize,
            Claim::Bounds { needs, holds } => {
                let is_whole = matches!(holds, Holds::Exactly(_));
                is_need(needs)
                    && finds(holds)
                    && holds.mines() == needs
                    && touches_groups()
                    && has_others(0) == is_whole
            }
            Claim::Divides { needs, others } => is_need(needs) && has_others(others),
            Claim::Passes { needs, given, others, holds } => {
                let in_others = if matches!(holds, Holds::AtLeast(_)) { others } else { 0 };
                is_need(needs)
                    && has_others(others)
                    && finds(holds)
                    && given.map_or(line.groups.len() == 1, given_hold)
                    && in_given + in_others + holds.mines() == needs
            }
            Claim::Weighs { needs, given } => is_need(needs) && touches_groups() && given_hold(given),
            Claim::GroupsFull { needs, each } => {
                let settled = found_groups(line).count() as u32;
                is_need(needs) && has_others(0) && finds(Holds::Exactly(each)) && in_given + settled * each == needs
            }
            Claim::GroupsCapped { each } => touches_groups() && finds(Holds::Exactly(each)),
            Claim::SatisfiedByGroups { needs } | Claim::TotalUsedUp { left: needs } => {
                is_need(needs) && in_given == needs && has_others(line.safe.len() as u32)
            }
            Claim::FilledBeyondGroups { needs, in_groups } | Claim::TotalFills { left: needs, in_groups } => {
                let mines = line.mines.len() as u32;
                is_need(needs) && in_given == in_groups && needs == in_groups + mines && has_others(mines)
            }
            Claim::TooMany { least } => {
                let (shown, has) = touched_by_number();
                least > shown && least == has + in_given
            }
            Claim::TooFew { needs, cells } | Claim::TotalUnmet { needs, cells } => {
                is_need(needs + in_given) && has_others(cells) && cells < needs
            }
            Claim::MinesLeft { left } => is_need(left),
            Claim::GroupsHold { holds } => given_hold(holds),
            Claim::NoShortWalk { layouts: Some(layouts), .. } => {
                let mut cells: Vec<Cell> =
                    premises[..line.numbers.len()].iter().flat_map(|one| one.cells.clone()).collect();
                cells.sort();
                cells.dedup();
                count_layouts(premises, &cells) == layouts as usize
            }
            // These lines quote no figure that follows from their premises.
            Claim::Suppose
            | Claim::Refuted
            | Claim::Likewise
            | Claim::TotalExceeded
            | Claim::NoShortWalk { layouts: None, .. }
            | Claim::Layout { .. }
            | Claim::LayoutsAgree => true,
        }
    }

    /// The argument carries over to a cell if no number in it can tell the two apart.
    fn check_likewise(&self, line: &Line) -> Checked {
        let refuted = self.read.last().filter(|last| last.claim == Claim::Refuted).ok_or("it follows no argument")?;
        let argument = self.read.iter().rev().skip(1).take_while(|earlier| earlier.supposition.is_some());
        let numbers: Vec<Cell> = argument.flat_map(|earlier| earlier.numbers.clone()).collect();
        let size = self.position.size();
        let are_alike = |cells: &[Cell], models: &[Cell]| {
            let is_like = |cell: Cell, model: Cell| {
                numbers.iter().all(|&number| size.touches(number, cell) == size.touches(number, model))
            };
            cells.iter().all(|&cell| models.iter().any(|&model| is_like(cell, model)))
        };
        require(are_alike(&line.safe, &refuted.safe) && are_alike(&line.mines, &refuted.mines), "the cells differ")
    }

    fn check_layout(&self, line: &Line) -> Checked {
        let layout = line.supposition.as_ref().ok_or("it shows no layout")?;
        let mut premises = self.premises(line)?;
        premises.extend([Constraint::exactly(&layout.safe, 0), Constraint::exactly(&layout.mines, layout.mines.len())]);
        require(is_possible(&premises), "the layout does not fit")
    }

    fn covered(&self, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
        cells.filter(|&cell| !matches!(self.position.get(cell), Seen::Number(_))).collect()
    }

    fn shown(&self, number: Cell) -> usize {
        crate::brute_force::shown(self.position, number) as usize
    }
}

fn is_contradiction(claim: Claim) -> bool {
    matches!(claim, Claim::TooMany { .. } | Claim::TooFew { .. } | Claim::TotalExceeded | Claim::TotalUnmet { .. })
}

fn constraint(group: &Group) -> Constraint {
    Constraint { cells: group.cells.clone(), mines: range(group.fact.holds().unwrap(), group.cells.len()) }
}

fn found_groups(line: &Line) -> impl Iterator<Item = &Group> {
    line.groups.iter().filter(|group| matches!(group.fact, GroupFact::Found(_)))
}

fn range(holds: Holds, cells: usize) -> std::ops::RangeInclusive<usize> {
    match holds {
        Holds::Exactly(mines) => mines as usize..=mines as usize,
        Holds::AtMost(mines) => 0..=mines as usize,
        Holds::AtLeast(mines) => mines as usize..=cells,
    }
}
