from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("vocab", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="meaning",
            name="direction",
            field=models.CharField(
                choices=[("desc", "largest or best first"), ("asc", "smallest or worst first")], max_length=4
            ),
        ),
    ]
