/* Compressed batches. The reference links no library, so its host supplies the codecs. */
#ifndef CODEC_H
#define CODEC_H

#include "batch.h"

/* Both return RETCON_UNSUPPORTED without codecs, RETCON_NO_MEMORY, or RETCON_INTERNAL. */

/* Compresses the one uncompressed batch that `batch` holds, where it is. */
retcon_status batch_compress(const retcon_allocator *heap, const retcon_codecs *codecs,
                             int32_t codec, struct buffer *batch);

/* Lets record_next() read a compressed batch, from a checked copy of its records in `into`. */
retcon_status batch_decompress(const retcon_allocator *heap, const retcon_codecs *codecs,
                               struct batch *batch, struct buffer *into);

#endif
