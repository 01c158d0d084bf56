pub fn run(_: &crate::args::Show) -> anyhow::Result<()> {
    todo!()
}
