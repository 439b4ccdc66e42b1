// node scatter.js DISCS: fills a square with about that many discs of radius 0.5 to 3.
// Prints the nanoseconds for each disc, then the coverage.
const PoissonDiskSampling = require('poisson-disk-sampling');

const MIN = 0.5;
const MAX = 3;
// The library keeps mostly small discs, so each takes less ground than a uniform radius would.
const AREA_PER_DISC = 7;

function fill(discs) {
  const side = Math.sqrt(discs * AREA_PER_DISC);
  // The library asks about a point when it tests it and again when it adds it, and must get one answer.
  let lastPoint = null;
  let size = 0;
  const distanceFunction = (point) => {
    if (point !== lastPoint) {
      lastPoint = point;
      size = Math.random();
    }
    return size;
  };
  const start = process.hrtime.bigint();
  // With a bias of a half, two points keep the sum of their radii apart.
  const sampler = new PoissonDiskSampling({
    shape: [side, side], minDistance: 2 * MIN, maxDistance: 2 * MAX, bias: 0.5, distanceFunction,
  });
  const count = sampler.fill().length;
  const nanos = Number(process.hrtime.bigint() - start);
  let area = 0;
  for (const [, , share] of sampler.getAllPointsWithDistance()) {
    area += Math.PI * (MIN + share * (MAX - MIN)) ** 2;
  }
  return `${nanos / count} ${area / (side * side)}`;
}

fill(20000);
console.log(fill(Number(process.argv[2])));
