// What Mesa's software rasteriser needs in order to be quick and small. On other drivers these do nothing.
#pragma once

namespace shaderscope::gl {

/// llvmpipe makes a fragment shader's machine code twice for a draw that simply replaces its pixels, the second time
/// for whole tiles. Under the logic operation COPY, which gives the same pixels, it makes it once.
void compileFragmentsOnce(bool blends);

/// llvmpipe keeps up to 64 finished batches of work, with every texture that they used, until it needs that many again.
/// This takes about 10 ms, and changes GL's state.
void releaseFinishedBatches();

} // namespace shaderscope::gl
