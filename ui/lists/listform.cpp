#include "ui/lists/listform.h"

#include "ui/widgets/parts.h"

namespace fenhao {

ListForm::ListForm(const char *noun, const QString &title, const QString &addText, std::vector<Column> columns)
    : m_list(new ShortList(noun, title, std::move(columns)))
    , m_edit(new QPushButton(tr("Edit…")))
    , m_remove(new QPushButton(tr("Remove")))
{
    QPushButton *add = parts::linkButton(addText);
    add->setIcon(theme::icon(QStringLiteral("add"), Tone::Accent));
    QBoxLayout *buttons = parts::row();
    for (const auto &[button, verb] : {std::pair(m_edit, "edit"), {m_remove, "remove"}, {add, "add"}}) {
        button->setObjectName(QLatin1String(verb) + QLatin1String(noun));
        buttons->addWidget(button);
    }
    buttons->addStretch();
    QBoxLayout *column = parts::column(this);
    column->addWidget(m_list);
    column->addLayout(buttons);

    const auto editChosen = [this] {
        if (m_list->chosen())
            edit(m_list->chosen());
    };
    connect(add, &QPushButton::clicked, this, [this] { edit(std::nullopt); });
    connect(m_edit, &QPushButton::clicked, this, editChosen);
    connect(m_list, &ShortList::activated, this, editChosen);
    connect(m_remove, &QPushButton::clicked, this, [this] {
        if (const std::optional<std::size_t> chosen = m_list->chosen())
            remove(*chosen);
    });
    setRows({});
}

void ListForm::setRows(const std::vector<std::vector<Cell>> &rows)
{
    m_list->setRowsInView(static_cast<int>(std::min<std::size_t>(rows.size(), 8)));
    m_list->setRows(rows);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_list, m_edit, m_remove})
        widget->setVisible(!rows.empty());
}

} // namespace fenhao
