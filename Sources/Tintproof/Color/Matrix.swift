/// A linear map between two colour spaces, by rows.
struct Matrix {
  typealias Row = (Double, Double, Double)

  private let rows: (Row, Row, Row)

  init(_ first: Row, _ second: Row, _ third: Row) {
    rows = (first, second, third)
  }

  static func * (matrix: Matrix, vector: SIMD3<Double>) -> SIMD3<Double> {
    func dot(_ row: Row) -> Double { row.0 * vector.x + row.1 * vector.y + row.2 * vector.z }
    return SIMD3(dot(matrix.rows.0), dot(matrix.rows.1), dot(matrix.rows.2))
  }
}
