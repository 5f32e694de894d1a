//! A question for a worker, and how far its answer has come.

use std::ops::Deref;
use std::rc::Rc;

use asobiba_protocol::Request;

/// A request that is cheap to copy and compare, however long the text in it.
#[derive(Clone, Debug)]
pub struct Question<R>(Rc<R>);

impl<R: PartialEq> PartialEq for Question<R> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0) || self.0 == other.0
    }
}

impl<R> From<R> for Question<R> {
    fn from(request: R) -> Self {
        Self(Rc::new(request))
    }
}

impl<R> Deref for Question<R> {
    type Target = R;

    fn deref(&self) -> &R {
        &self.0
    }
}

#[derive(Clone, Debug)]
pub enum Reply<A> {
    /// How much of the weights has arrived, in per cent.
    Loading(u8),
    /// With a partial answer, once there is one.
    Working(Option<A>),
    Done(A),
    Failed,
}

/// A reply with the question that it is to, as another tab may have moved the game on meanwhile.
pub struct Answer<R: Request> {
    pub question: Question<R>,
    pub reply: Reply<R::Answer>,
}

impl<R: Request<Answer: Clone>> Clone for Answer<R> {
    fn clone(&self) -> Self {
        Self {
            question: self.question.clone(),
            reply: self.reply.clone(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkStatus {
    /// In per cent.
    Loading(u8),
    Working,
    Done,
    Failed,
}

impl WorkStatus {
    pub fn is_pending(self) -> bool {
        matches!(self, Self::Loading(_) | Self::Working)
    }
}

pub struct Inquiry<R: Request> {
    question: Question<R>,
    status: WorkStatus,
    answer: Option<Rc<R::Answer>>,
}

impl<R: Request> Inquiry<R> {
    pub fn new(request: R) -> Self {
        Self {
            question: request.into(),
            status: WorkStatus::Working,
            answer: None,
        }
    }

    pub fn request(&self) -> &R {
        &self.question
    }

    pub fn status(&self) -> WorkStatus {
        self.status
    }

    /// The latest answer: partial until the status is `Done`.
    pub fn answer(&self) -> Option<&R::Answer> {
        self.answer.as_deref()
    }

    pub fn final_answer(&self) -> Option<&R::Answer> {
        self.answer().filter(|_| self.status == WorkStatus::Done)
    }

    /// The question, for as long as a worker should be on it.
    pub fn job(&self) -> Option<Question<R>> {
        self.status.is_pending().then(|| self.question.clone())
    }

    /// Ignores the answer to any other question.
    pub fn hear(&mut self, Answer { question, reply }: Answer<R>) {
        if question != self.question {
            return;
        }
        (self.status, self.answer) = match reply {
            Reply::Loading(percent) => (WorkStatus::Loading(percent), None),
            Reply::Working(partial) => (WorkStatus::Working, partial.map(Rc::new)),
            Reply::Done(answer) => (WorkStatus::Done, Some(Rc::new(answer))),
            Reply::Failed => (WorkStatus::Failed, None),
        };
    }

    pub fn retry(&mut self) {
        if self.status == WorkStatus::Failed {
            self.status = WorkStatus::Working;
        }
    }
}

impl<R: Request> Clone for Inquiry<R> {
    fn clone(&self) -> Self {
        Self {
            question: self.question.clone(),
            status: self.status,
            answer: self.answer.clone(),
        }
    }
}

impl<R: Request> PartialEq for Inquiry<R> {
    fn eq(&self, other: &Self) -> bool {
        let answer = |inquiry: &Self| inquiry.answer.as_ref().map(Rc::as_ptr);
        self.question == other.question
            && self.status == other.status
            && answer(self) == answer(other)
    }
}
