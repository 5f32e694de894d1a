use yew::Callback;

pub trait ReformSome<OUT> {
    /// Like `reform`, but passes nothing on when `convert` gives `None`.
    fn reform_some<IN>(&self, convert: impl Fn(IN) -> Option<OUT> + 'static) -> Callback<IN>;
}

impl<OUT: 'static> ReformSome<OUT> for Callback<OUT> {
    fn reform_some<IN>(&self, convert: impl Fn(IN) -> Option<OUT> + 'static) -> Callback<IN> {
        let target = self.clone();
        Callback::from(move |input| {
            if let Some(output) = convert(input) {
                target.emit(output);
            }
        })
    }
}
