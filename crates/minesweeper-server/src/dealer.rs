//! Makes boards on a thread of its own. It takes turns between them, so a hard one does not hold up the others.

use std::{collections::VecDeque, io, sync::mpsc, thread};

use minefield::{
    Cell, Grade, Job, Size,
    generator::{self, NoGuess},
};
use minesweeper_protocol::Deal;
use tokio::sync::oneshot;

use crate::secrets::random_bytes;

#[derive(Clone, Debug)]
pub(crate) struct Dealer(mpsc::Sender<Order>);

/// Gives the board, or `None` if none was found. Dropping it ends the search.
pub(crate) type PendingDeal = oneshot::Receiver<Option<Deal>>;

struct Order {
    size: Size,
    grade: Option<Grade>,
    reply: oneshot::Sender<Option<Deal>>,
}

struct Search {
    job: Job<Result<NoGuess, generator::Error>>,
    start: Cell,
    reply: oneshot::Sender<Option<Deal>>,
}

impl Dealer {
    pub(crate) fn start() -> io::Result<Self> {
        let (sender, orders) = mpsc::channel();
        thread::Builder::new().name("dealer".into()).spawn(move || work(&orders))?;
        Ok(Self(sender))
    }

    /// Orders a board that needs no guess, starts in its middle and comes from a secret seed.
    pub(crate) fn order(&self, size: Size, grade: Option<Grade>) -> PendingDeal {
        let (reply, pending) = oneshot::channel();
        // An order that cannot be sent is dropped, which tells its receiver.
        let _ = self.0.send(Order { size, grade, reply });
        pending
    }
}

impl From<Order> for Search {
    fn from(Order { size, grade, reply }: Order) -> Self {
        let start = Cell::new(size.columns() / 2, size.rows() / 2);
        Self { job: generator::no_guess(size, start, grade, u64::from_le_bytes(random_bytes())), start, reply }
    }
}

fn work(orders: &mpsc::Receiver<Order>) {
    let mut searches = VecDeque::new();
    while let Ok(order) = orders.recv() {
        searches.push_back(Search::from(order));
        while let Some(mut search) = searches.pop_front() {
            match search.job.advance() {
                Some(found) => {
                    let _ = search.reply.send(found.ok().and_then(|board| Deal::new(board.layout, search.start)));
                }
                None if search.reply.is_closed() => {}
                None => searches.push_back(search),
            }
            searches.extend(orders.try_iter().map(Search::from));
        }
    }
}
