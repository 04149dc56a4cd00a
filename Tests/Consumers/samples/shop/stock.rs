/// What is left of one product.
#[derive(Debug)]
pub struct Stock<'a> { name: &'a str, count: u32 }

fn report(stock: &Stock) { println!("{}: {}", stock.name, stock.count + 1); }
