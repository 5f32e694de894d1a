use std::any::Any;

use asobiba_play::NoJob;
use yew::Callback;

use crate::browser::workers::Workers;

/// Work in hand, such as a timer or a worker's search. Dropping it cancels the work.
pub type Running = Box<dyn Any>;

/// How the page does a model's job.
pub trait Perform<Action> {
    /// Its results go to `send`, and never before this returns.
    fn start(&self, workers: &Workers, send: Callback<Action>) -> Running;
}

impl<Action> Perform<Action> for NoJob {
    fn start(&self, _: &Workers, _: Callback<Action>) -> Running {
        match *self {}
    }
}
