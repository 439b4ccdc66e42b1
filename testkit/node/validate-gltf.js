// Prints a line for each error or warning that the Khronos validator finds in the files named.
const fs = require('fs');
const validator = require('gltf-validator');

async function main() {
  for (const file of process.argv.slice(2)) {
    const report = await validator.validateBytes(new Uint8Array(fs.readFileSync(file)), { maxIssues: 0 });
    for (const issue of report.issues.messages.filter((message) => message.severity <= 1).slice(0, 20)) {
      console.log(`${file}: ${issue.code} at ${issue.pointer}: ${issue.message}`);
    }
  }
}

main();
