#include "ui/mappings/wordsform.h"

#include "core/base/result.h"
#include "ui/widgets/parts.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

#include <algorithm>
#include <utility>

namespace fenhao {

WordsForm::WordsForm(std::vector<std::pair<std::string, QString>> choices, QWidget *parent)
    : QWidget(parent)
    , m_choices(std::move(choices))
    , m_grid(parts::layout<QGridLayout>(this, {}, 6))
{
    m_grid->setColumnStretch(1, 1);
}

void WordsForm::setMeanings(Meanings meanings, const std::vector<std::string> &seen)
{
    for (const auto &[word, meaning] : std::exchange(m_rows, {})) {
        delete word;
        delete meaning;
    }
    for (const std::string &word : seen)
        meanings.try_emplace(word);
    for (const auto &[word, meaning] : meanings)
        addRow(word, meaning);
    addRow({}, {});
}

WordsForm::Meanings WordsForm::meanings() const
{
    Meanings all;
    for (const auto &[word, choice] : m_rows) {
        const QString meaning = m_choices.empty() ? choice->currentText().trimmed() : choice->currentData().toString();
        if (!word->text().trimmed().isEmpty() && !meaning.isEmpty())
            all[asciiLower(word->text().trimmed().toStdString())] = meaning.toStdString();
    }
    return all;
}

void WordsForm::addRow(const std::string &word, const std::string &meaning)
{
    QLineEdit *edit = parts::named(new QLineEdit(toQString(word)), "word", tr("Word in the file"));
    edit->setPlaceholderText(tr("Word, or * for any"));
    edit->setFixedWidth(theme::scaled(130));
    QComboBox *choice = parts::named(parts::formChoice(), "meaning", tr("Meaning"));
    choice->setEditable(m_choices.empty());
    choice->addItem({});
    for (const auto &[name, caption] : m_choices)
        choice->addItem(caption, toQString(name));
    if (m_choices.empty())
        choice->setEditText(toQString(meaning));
    else
        choice->setCurrentIndex(std::max(0, choice->findData(toQString(meaning))));

    const auto row = static_cast<int>(m_rows.size());
    m_grid->addWidget(edit, row, 0);
    m_grid->addWidget(choice, row, 1);
    m_rows.emplace_back(edit, choice);
    connect(choice, &QComboBox::currentTextChanged, this, &WordsForm::edited);
    connect(edit, &QLineEdit::textEdited, this, [this, edit] {
        if (edit == m_rows.back().first)
            addRow({}, {});
        emit edited();
    });
}

} // namespace fenhao
