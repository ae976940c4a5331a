#pragma once

#include "views/canvas/sceneview.h"

#include <QTimer>

namespace rackweave::canvas {

/// Turns the mouse, the keys and drags from the catalog into selections, camera moves and gestures.
class EditingView : public SceneView {
public:
    EditingView(Stage &stage, double largestFitScale, double largestScale);

    /// Drops the gesture in progress, and takes the cursor of the stage's tool.
    void resetPointer();

protected:
    void paintPointer(Sketch &sketch) const override;

    bool event(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void keyReleaseEvent(QKeyEvent *event) override;
    void focusOutEvent(QFocusEvent *event) override;
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dragMoveEvent(QDragMoveEvent *event) override;
    void dragLeaveEvent(QDragLeaveEvent *event) override;
    void dropEvent(QDropEvent *event) override;

private:
    struct Press {
        Qt::MouseButton button = Qt::NoButton;
        QPointF pixel;
        QPointF point;
        Item item;
        bool pans = false;
        bool dragged = false;
    };

    /// The pointer or a modifier key moved, or the scene under it did.
    void follow(QPointF pixel, Qt::KeyboardModifiers keys);
    void hover();
    void beginDrag();
    void click(const Press &press);
    void finishGesture();
    void scrollAtEdge();
    void escape();
    void pressArrow(QPoint direction, Qt::KeyboardModifiers keys);
    void selectNeighbor(QPoint direction, bool extend);

    std::optional<Press> m_press;
    GesturePointer m_gesture;
    /// m_gesture only shows what a click with the current tool would do.
    bool m_previewing = false;
    Item m_hovered;
    QPointF m_pixel;
    Qt::KeyboardModifiers m_keys;
    bool m_spaceHeld = false;
    QTimer m_edgeTimer;
    int m_ticksAtEdge = 0;
};

} // namespace rackweave::canvas
