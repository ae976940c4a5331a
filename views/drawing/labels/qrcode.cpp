#include "views/drawing/labels/qrcode.h"

#include "model/core/error.h"

#include <zint.h>

#include <memory>

namespace rackweave {

QrCode qrCodeOf(const QString &text)
{
    constexpr int mediumCorrection = 2;
    const std::unique_ptr<zint_symbol, decltype(&ZBarcode_Delete)> symbol(ZBarcode_Create(), ZBarcode_Delete);
    symbol->symbology = BARCODE_QRCODE;
    symbol->input_mode = UNICODE_MODE;
    symbol->option_1 = mediumCorrection;
    // Its vector output has two units for each module at a scale of 1.
    symbol->scale = 0.5;
    const QByteArray bytes = text.toUtf8();
    const auto *data = reinterpret_cast<const unsigned char *>(bytes.constData());
    if (ZBarcode_Encode_and_Buffer_Vector(symbol.get(), data, int(bytes.size()), 0) >= ZINT_ERROR) {
        throw Error(Tr::tr("\"%1\" cannot be put in a QR code (%2). Shorten it, or print without QR codes.")
                        .arg(text.left(60), QString::fromLatin1(symbol->errtxt)));
    }
    QrCode code{symbol->width, {}};
    for (const zint_vector_rect *run = symbol->vector->rectangles; run; run = run->next)
        code.dark.append({qRound(run->x), qRound(run->y), qRound(run->width), qRound(run->height)});
    return code;
}

} // namespace rackweave
