//! A game's moves with all their side lines.

use asobiba_rules::Game;

/// A setup, a tree of moves that each carry a note, the line that is shown, and a cursor in that line.
/// The main line takes the first move at every fork.
#[derive(Clone, Debug)]
pub struct Tree<G: Game, Note> {
    setup: G::Setup,
    start: G,
    nodes: Vec<Node<G, Note>>,
    first_moves: Vec<usize>,
    /// The nodes from the first move to a leaf.
    shown: Vec<usize>,
    cursor: usize,
}

#[derive(Clone, Debug)]
struct Node<G: Game, Note> {
    step: G::Move,
    note: Note,
    state: G,
    replies: Vec<usize>,
}

/// One way through a tree, from its start.
#[derive(Clone, Debug, PartialEq)]
pub struct Line<G: Game, Note> {
    pub moves: Vec<G::Move>,
    pub notes: Vec<Note>,
    /// The start, then the state after each move.
    pub states: Vec<G>,
}

impl<G: Game, Note> Line<G, Note> {
    pub fn end(&self) -> &G {
        &self.states[self.moves.len()]
    }

    pub fn cut(mut self, length: usize) -> Self {
        self.moves.truncate(length);
        self.notes.truncate(length);
        self.states.truncate(length + 1);
        self
    }

    /// How many moves it has in common with another line.
    pub fn shared_with(&self, moves: &[G::Move]) -> usize {
        let pairs = self.moves.iter().zip(moves);
        pairs.take_while(|(ours, theirs)| ours == theirs).count()
    }
}

impl<G: Game, Note: Clone> Tree<G, Note> {
    pub fn new(setup: G::Setup) -> Self {
        Self {
            start: G::start(&setup),
            setup,
            nodes: Vec::new(),
            first_moves: Vec::new(),
            shown: Vec::new(),
            cursor: 0,
        }
    }

    pub fn setup(&self) -> &G::Setup {
        &self.setup
    }

    /// How many moves of the shown line are on the board.
    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn state(&self) -> &G {
        match self.shown[..self.cursor].last() {
            Some(&node) => &self.nodes[node].state,
            None => &self.start,
        }
    }

    pub fn shown(&self) -> Line<G, Note> {
        self.line(&self.shown)
    }

    /// The shown line, up to the cursor.
    pub fn played(&self) -> Line<G, Note> {
        self.line(&self.shown[..self.cursor])
    }

    pub fn main(&self) -> Line<G, Note> {
        self.line(&self.to_leaf(Vec::new()))
    }

    pub fn shows_main(&self) -> bool {
        self.shown == self.to_leaf(Vec::new())
    }

    /// The main line and then every side line, each next to the one that it shares most with.
    pub fn lines(&self) -> Vec<Line<G, Note>> {
        let (mut lines, mut open) = (Vec::new(), vec![Vec::new()]);
        while let Some(path) = open.pop() {
            match self.replies(&path) {
                [] => lines.push(self.line(&path)),
                replies => open.extend(
                    replies
                        .iter()
                        .rev()
                        .map(|&node| [&path[..], &[node]].concat()),
                ),
            }
        }
        lines
    }

    /// Every line of the other tree is in this one.
    pub fn holds(&self, other: &Self) -> bool {
        self.setup == other.setup
            && other
                .lines()
                .iter()
                .all(|line| self.path(&line.moves).is_some())
    }

    /// Plays at the cursor. A move that is new there starts a side line, unless it is the only one.
    pub fn play(&mut self, step: G::Move, note: Note) -> Result<(), G::Error> {
        let state = self.state().play(step)?;
        let mut path = self.shown[..self.cursor].to_vec();
        let node = self.reply(&path, step).unwrap_or_else(|| {
            let node = self.nodes.len();
            let (note, replies) = (note.clone(), Vec::new());
            self.nodes.push(Node {
                step,
                note,
                state,
                replies,
            });
            self.replies_mut(&path).push(node);
            node
        });
        self.nodes[node].note = note;
        if self.shown.get(self.cursor) != Some(&node) {
            path.push(node);
            self.shown = self.to_leaf(path);
        }
        self.cursor += 1;
        Ok(())
    }

    /// Makes the shown line the main one.
    pub fn promote(&mut self) {
        let shown = self.shown.clone();
        for (depth, &node) in shown.iter().enumerate() {
            self.replies_mut(&shown[..depth])
                .sort_by_key(|&reply| reply != node);
        }
    }

    /// Puts the cursor after that many moves of the shown line, or at its end if it has fewer.
    pub fn seek(&mut self, moves: usize) {
        self.cursor = moves.min(self.shown.len());
    }

    /// Shows the first line that starts with these moves, if any does, with the cursor after them.
    pub fn show(&mut self, moves: &[G::Move]) {
        if let Some(path) = self.path(moves) {
            (self.shown, self.cursor) = (self.to_leaf(path), moves.len());
        }
    }

    /// Adds the other tree's moves that are new here, as side lines.
    pub fn graft(&mut self, other: &Self) {
        let (shown, cursor) = (self.shown().moves, self.cursor);
        for line in other.lines() {
            let known =
                (0..=line.moves.len()).rfind(|&length| self.path(&line.moves[..length]).is_some());
            self.show(&line.moves[..known.unwrap_or_default()]);
            let mut new = line.moves.into_iter().zip(line.notes).skip(self.cursor);
            new.try_for_each(|(step, note)| self.play(step, note)).ok();
        }
        self.show(&shown);
        self.seek(cursor);
    }

    fn replies(&self, path: &[usize]) -> &[usize] {
        path.last()
            .map_or(&self.first_moves, |&node| &self.nodes[node].replies)
    }

    fn replies_mut(&mut self, path: &[usize]) -> &mut Vec<usize> {
        match path.last() {
            Some(&node) => &mut self.nodes[node].replies,
            None => &mut self.first_moves,
        }
    }

    fn reply(&self, path: &[usize], step: G::Move) -> Option<usize> {
        let mut replies = self.replies(path).iter().copied();
        replies.find(|&node| self.nodes[node].step == step)
    }

    fn path(&self, moves: &[G::Move]) -> Option<Vec<usize>> {
        moves.iter().try_fold(Vec::new(), |mut path, &step| {
            path.push(self.reply(&path, step)?);
            Some(path)
        })
    }

    fn to_leaf(&self, mut path: Vec<usize>) -> Vec<usize> {
        while let Some(&node) = self.replies(&path).first() {
            path.push(node);
        }
        path
    }

    fn line(&self, path: &[usize]) -> Line<G, Note> {
        let nodes = || path.iter().map(|&node| &self.nodes[node]);
        let states = nodes().map(|node| &node.state);
        Line {
            moves: nodes().map(|node| node.step).collect(),
            notes: nodes().map(|node| node.note.clone()).collect(),
            states: [&self.start].into_iter().chain(states).cloned().collect(),
        }
    }
}

/// The order in which the moves were added doesn't matter.
impl<G: Game, Note: Clone + PartialEq> PartialEq for Tree<G, Note> {
    fn eq(&self, other: &Self) -> bool {
        self.setup == other.setup
            && self.cursor == other.cursor
            && self.shown() == other.shown()
            && self.lines() == other.lines()
    }
}
